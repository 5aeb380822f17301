import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Popover } from 'react-aria-components';

export interface Completion {
  id: string;
  content: ReactNode;
  pick: () => void;
  /** Enter takes it only once the arrows have led to it. */
  isLastResort?: boolean;
}

interface Props {
  label: string;
  placeholder?: string;
  autoFocus?: boolean;
  text: string;
  onText: (text: string) => void;
  completions: Completion[];
  /** Shown where there are none. */
  whenEmpty: string | null;
  /** Lists the completions before anything is typed. */
  isEager?: boolean;
  /** Given while the completions are still those of earlier text. It hears Enter in their place. */
  onEarlyEnter?: () => void;
  /** Escape in an empty box, or a move to somewhere else. */
  onLeave?: () => void;
}

/** A text box over a list of completions, of which Enter takes the first or the one that the arrows chose. */
export function Completer(props: Props): ReactNode {
  const { label, text, completions, whenEmpty, onText, onEarlyEnter, onLeave } = props;
  const id = useId();
  const box = useRef<HTMLInputElement>(null);
  const [isShut, setShut] = useState(true);
  const [marked, mark] = useState<string | null>(null);
  const isWanted = Boolean(text.trim() || props.isEager);
  const isOpen = isWanted && !isShut && (completions.length > 0 || whenEmpty !== null);
  const chosen = completions.find((completion) => completion.id === marked);
  const active = chosen ?? completions.find(({ isLastResort }) => !isLastResort);
  const index = active ? completions.indexOf(active) : -1;

  useEffect(() => {
    document.getElementById(`${id}-${index}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, index]);

  /** The list stays shut afterwards, since it would cover the reason for a refusal. */
  function take(pick?: () => void): void {
    if (!pick) return;
    setShut(true);
    pick();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    if (event.nativeEvent.isComposing) return;
    if (key === 'Escape' && text) onText('');
    else if (key === 'Escape' && onLeave) onLeave();
    else if (!isWanted) return;
    else if (key === 'Enter') take(chosen?.pick ?? onEarlyEnter ?? active?.pick);
    else if (key === 'ArrowDown' || key === 'ArrowUp') {
      const next = key === 'ArrowDown' ? (index + 1) % completions.length : Math.max(index, 0) - 1;
      if (isOpen) mark(completions.at(next)?.id ?? null);
      setShut(false);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div className="concept-picker">
      <input
        ref={box}
        type="text"
        role="combobox"
        dir="auto"
        aria-label={label}
        aria-autocomplete="list"
        aria-expanded={isOpen}
        aria-controls={isOpen ? id : undefined}
        aria-activedescendant={isOpen && active ? `${id}-${index}` : undefined}
        autoFocus={props.autoFocus}
        placeholder={props.placeholder}
        value={text}
        onChange={(event) => {
          mark(null);
          setShut(false);
          onText(event.target.value);
        }}
        onKeyDown={onKeyDown}
        onFocus={() => setShut(false)}
        onBlur={(event) => {
          // It keeps the focus while another window is in front.
          if (document.activeElement === event.target) return;
          setShut(true);
          onLeave?.();
        }}
      />
      <Popover
        className="completions"
        triggerRef={box}
        isOpen={isOpen}
        isNonModal
        placement="bottom start"
        offset={2}
      >
        <div id={id} role="listbox" aria-label="Suggestions" onMouseDown={(event) => event.preventDefault()}>
          {completions.map((completion, i) => (
            <div
              key={completion.id}
              id={`${id}-${i}`}
              role="option"
              aria-selected={i === index}
              data-focused={i === index || undefined}
              onClick={() => take(completion.pick)}
            >
              {completion.content}
            </div>
          ))}
          {completions.length === 0 && (
            <div role="option" aria-selected={false} aria-disabled className="muted">
              {whenEmpty}
            </div>
          )}
        </div>
      </Popover>
    </div>
  );
}
