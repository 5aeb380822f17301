import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { useEffect, useId, type ReactNode } from 'react';
import { IconButton } from '../../../components/Button';
import type { Desk, Prompt } from './desk';

const WORDING = {
  add: {
    hint: 'Type any of its labels.',
    none: 'Nothing has that name. Press Esc and then P to propose it.',
  },
  propose: { hint: 'Type its label. It goes into the vocabulary as a candidate.', none: '' },
  swap: { hint: '', none: 'None of them has those letters.' },
};

function titleOf(prompt: Prompt): string {
  if ('replaces' in prompt) return `Swap “${prompt.replaces.label}” for a ${prompt.purpose} concept`;
  return prompt.purpose === 'add' ? 'Add a subject' : 'Propose a new concept';
}

/** It only shows the choice. Its keys are heard by the desk, in their turn. */
export function PromptPane({ desk, prompt }: { desk: Desk; prompt: Prompt }): ReactNode {
  const id = useId();
  const { text, active, purpose } = prompt;
  const found = useQuery({
    queryKey: ['review.options', id, purpose, text],
    queryFn: () => desk.optionsFor(prompt),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const options = found.data ?? [];
  const { hint, none } = WORDING['replaces' in prompt ? 'swap' : prompt.purpose];
  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, active]);

  return (
    <div className="desk-prompt stack">
      <div className="row">
        <label className="grow" htmlFor={`${id}-box`}>
          <strong>{titleOf(prompt)}</strong>
        </label>
        <IconButton
          icon={X}
          label="Close (Esc)"
          onPress={() => desk.enqueue(() => desk.set({ prompt: null }))}
        />
      </div>
      <input
        id={`${id}-box`}
        type="text"
        role="combobox"
        dir="auto"
        autoFocus
        maxLength={2000}
        aria-expanded={options.length > 0}
        aria-controls={id}
        aria-activedescendant={options.length > 0 ? `${id}-${active}` : undefined}
        value={text}
        onChange={(event) => desk.set({ prompt: { ...prompt, text: event.target.value, active: 0 } })}
      />
      <div id={id} role="listbox" aria-label="Concepts" hidden={options.length === 0}>
        {options.map((option, i) => (
          <div
            key={i}
            id={`${id}-${i}`}
            role="option"
            aria-selected={i === active}
            onClick={() => desk.enqueue(() => desk.state.prompt && desk.take(option, prompt))}
          >
            <bdi>{option.label}</bdi> <small>{option.note}</small>
          </div>
        ))}
      </div>
      {options[active]?.scopeNote && (
        <p className="desk-scope muted" dir="auto" tabIndex={0}>
          {options[active].scopeNote}
        </p>
      )}
      {options.length === 0 && (
        <p className="muted">{found.error?.message ?? (text.trim() && !found.isFetching ? none : hint)}</p>
      )}
    </div>
  );
}
