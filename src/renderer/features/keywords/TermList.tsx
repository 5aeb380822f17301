import { X } from 'lucide-react';
import { useId, useState, type FormEvent, type ReactNode } from 'react';
import { Button } from '../../components/Button';

interface Props {
  label: string;
  hint: string;
  verb: string;
  terms: string[];
  onAdd: (terms: string[]) => void;
  onRemove: (term: string) => void;
}

/** Terms that a person types, or pastes one a line. */
export function TermList({ label, hint, verb, terms, onAdd, onRemove }: Props): ReactNode {
  const [text, setText] = useState('');
  const id = useId();

  function add(lines: string, event: Pick<FormEvent, 'preventDefault'>): void {
    event.preventDefault();
    onAdd(
      lines
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean),
    );
    setText('');
  }

  return (
    <form className="field" onSubmit={(event) => add(text, event)}>
      <label htmlFor={id}>{label}</label>
      <div className="row">
        <input
          id={id}
          type="text"
          className="grow"
          placeholder="Type a term, or paste a list"
          aria-describedby={`${id}-hint`}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onPaste={(event) => {
            const pasted = event.clipboardData.getData('text');
            if (pasted.trim().includes('\n')) add(`${text}\n${pasted}`, event);
          }}
        />
        <Button type="submit">{verb}</Button>
      </div>
      <small id={`${id}-hint`}>{hint}</small>
      {terms.length > 0 && (
        <ul className="chips" aria-label={`List of ${label.toLowerCase()}`}>
          {[...new Set(terms)].map((term) => (
            <li key={term} className="chip">
              <span className="clip">{term}</span>
              <Button
                variant="quiet"
                className="icon-only"
                icon={X}
                aria-label={`Remove ${term}`}
                onPress={() => onRemove(term)}
              />
            </li>
          ))}
        </ul>
      )}
    </form>
  );
}
