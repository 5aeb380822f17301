import { useId, useState, type KeyboardEvent, type ReactNode, type SyntheticEvent } from 'react';
import { COMPLETIONS, type Choice, type Suggestion } from '../../../../contract/growth';
import { useCall } from '../../../bridge/queries';
import { useVocabulary } from '../vocabulary-context';

/** The keyboard goes back before the box does, so that the very next key reaches the list. */
function leave({ currentTarget }: SyntheticEvent): void {
  currentTarget.closest('.worklist')?.querySelector<HTMLElement>('[role=grid]')?.focus();
}

const endsPrompt = ({ key, nativeEvent }: KeyboardEvent): boolean =>
  (key === 'Enter' || key === 'Escape') && !nativeEvent.isComposing;

interface LabelProps {
  label: string;
  onDone: (label: string) => void;
  onClose: () => void;
}

export function LabelPrompt({ label, onDone, onClose }: LabelProps): ReactNode {
  const [text, setText] = useState(label);
  function onKeyDown(event: KeyboardEvent): void {
    if (!endsPrompt(event)) return;
    event.preventDefault();
    if (event.key === 'Enter') onDone(text.trim());
    leave(event);
  }
  return (
    <label className="prompt">
      <span>Label</span>
      <input
        type="text"
        autoFocus
        value={text}
        onFocus={(event) => event.target.select()}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={onKeyDown}
        onBlur={onClose}
      />
      <small aria-hidden>Enter keeps it for the next key</small>
    </label>
  );
}

interface ConceptProps {
  question: string;
  /** Undefined while they are on their way. */
  suggestions: Suggestion[] | undefined;
  onDone: (choice: Choice) => void;
  onClose: () => void;
}

/** Offers the likeliest concepts, and then completes what is typed. Enter never has to wait for either. */
export function ConceptPrompt({ question, suggestions, onDone, onClose }: ConceptProps): ReactNode {
  const { vocabulary, language } = useVocabulary();
  const id = useId();
  const [typed, setTyped] = useState('');
  const [row, setRow] = useState(0);
  const isSearching = typed.trim() !== '';
  const input = { vocabulary: vocabulary.id, language, text: typed, limit: COMPLETIONS };
  const found = useCall('vocabulary.search', isSearching ? input : null, { keepPrevious: true });
  const hits = found.data
    ?.filter(({ status }) => status !== 'deprecated')
    .map((hit) => ({
      ...hit,
      reason: hit.entry ? `for “${hit.entry.text}”` : hit.context ? `in ${hit.context}` : '',
    }));
  const options = isSearching ? hits : suggestions;
  const isCurrent = options !== undefined && !(isSearching && (found.isPlaceholderData || found.isFetching));

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setRow(Math.max(0, Math.min(row + step, (isCurrent ? options.length : COMPLETIONS) - 1)));
    if (step || endsPrompt(event)) event.preventDefault();
    if (!endsPrompt(event)) return;
    const option = isCurrent ? options.at(row) : undefined;
    if (event.key === 'Enter') onDone(option ? { uri: option.uri } : { typed, row });
    leave(event);
  }

  return (
    <div className="prompt">
      <label htmlFor={id} className="clip">
        {question}
      </label>
      <div className="prompt-box">
        <input
          id={id}
          type="text"
          role="combobox"
          autoFocus
          autoComplete="off"
          aria-expanded={Boolean(options?.length)}
          aria-controls={`${id}-list`}
          aria-activedescendant={options?.at(row) && `${id}-${row}`}
          placeholder="Type a concept’s name"
          value={typed}
          onChange={(event) => [setTyped(event.target.value), setRow(0)]}
          onKeyDown={onKeyDown}
          onBlur={onClose}
        />
        <div className="completions" hidden={!options || (!isSearching && options.length === 0)}>
          <ul id={`${id}-list`} role="listbox" aria-label="Concepts" hidden={!options?.length}>
            {options?.map(({ uri, label, reason }, i) => (
              <li
                key={uri}
                id={`${id}-${i}`}
                role="option"
                aria-selected={i === row}
                data-focused={i === row || undefined}
                onMouseDown={(event) => event.preventDefault()}
                onClick={(event) => [onDone({ uri }), leave(event)]}
              >
                {label} <small>{reason}</small>
              </li>
            ))}
          </ul>
          {options?.length === 0 && <p className="muted">Nothing has that name.</p>}
        </div>
      </div>
    </div>
  );
}
