import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { FieldValue } from '../../../contract/comparing';
import type { DocumentSet } from '../../../contract/documents';
import { callQuery } from '../../bridge/queries';
import { describeSet } from '../../components/conditions';
import { Flyout, type Opening } from '../../components/Flyout';
import { formatCount } from '../../components/format';
import { useDocumentCount } from '../../components/useDocumentCount';
import { SetButton, SetEditor, SetSize } from '../keywords/SetEditor';

interface Props {
  letter: string;
  set: DocumentSet;
  opening: Opening;
  onChange: (set: DocumentSet) => void;
}

export function SetPicker({ letter, set, opening, onChange }: Props): ReactNode {
  const documents = useDocumentCount(set);
  function pick(picked: DocumentSet): void {
    onChange(picked);
    opening.onOpenChange(false);
  }
  return (
    <Flyout
      title={`${letter}: the documents to profile`}
      opening={opening}
      trigger={<SetButton part={letter} text={describeSet(set)} documents={documents} locked={false} />}
    >
      <ValueFinder corpus={set.corpus} onPick={pick} />
      <SetEditor set={set} onChange={onChange} />
      <SetSize documents={documents} ifNone="No document meets every condition." />
    </Flyout>
  );
}

/** One box over every field, so that an author is a few letters and Enter away. */
function ValueFinder({ corpus, onPick }: { corpus: string; onPick: (set: DocumentSet) => void }): ReactNode {
  const id = useId();
  const client = useQueryClient();
  const [text, setText] = useState('');
  const [active, setActive] = useState(0);
  const query = callQuery('fingerprints.values', { corpus, text }, { keepPrevious: true });
  const { data: found } = useQuery(query);
  const pick = ({ field, value }: FieldValue): void => onPick({ corpus, where: [{ field, value }] });

  async function onKeyDown(event: KeyboardEvent): Promise<void> {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && found?.length) {
      event.preventDefault();
      const next = (active + step + found.length) % found.length;
      setActive(next);
      document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' });
    } else if (event.key === 'Enter') {
      // Keys can outrun the list, which may still be the one for earlier text.
      const chosen = (await client.fetchQuery(query).catch(() => [])).at(active);
      if (chosen) pick(chosen);
    }
  }

  return (
    <div className="stack">
      <input
        type="text"
        role="combobox"
        aria-label="Find an author or another value"
        aria-expanded
        aria-controls={id}
        aria-activedescendant={found?.length ? `${id}-${active}` : undefined}
        placeholder="Find an author, a subject, a year…"
        maxLength={500}
        autoFocus
        value={text}
        onChange={(event) => [setText(event.target.value), setActive(0)]}
        onKeyDown={(event) => void onKeyDown(event)}
      />
      <div id={id} role="listbox" aria-label="Values" className="found-values" tabIndex={-1}>
        {found?.map((one, i) => (
          <div
            key={i}
            id={`${id}-${i}`}
            role="option"
            aria-selected={i === active}
            className="row"
            onClick={() => pick(one)}
          >
            <bdi className="grow clip">{one.value}</bdi>
            <small className="clip">{one.field}</small>
            <span className="muted number">{formatCount(one.documents)}</span>
          </div>
        ))}
        {found?.length === 0 && (
          <div role="option" aria-disabled className="row muted">
            No field has such a value.
          </div>
        )}
      </div>
    </div>
  );
}
