import { useState, type ReactNode } from 'react';
import type { ProposedShare } from '../../../../contract/concept-usage';
import { Button } from '../../../components/Button';
import { Select } from '../../../components/fields';
import { counted, formatCount } from '../../../components/format';
import { ReaderDialog } from '../../../components/ReaderDialog';
import { useFold } from '../editor/form/Field';
import type { Sharing } from './useSharing';
import './usage.css';

const AT_FIRST = 100;

/** `mustPlace` is for a concept that stays in use, and so is itself among the heirs. */
export function SharingTable({ sharing, mustPlace }: { sharing: Sharing; mustPlace?: boolean }): ReactNode {
  const { heirs, live, documents, placesOf, toggle, rest, setRest } = sharing;
  const [reading, setReading] = useState<ProposedShare | null>(null);
  const [count, more] = useFold(documents?.length ?? 0, AT_FIRST);
  if (!documents)
    return live.job?.progress && <progress aria-label={live.job.title} value={live.job.progress.done} />;
  const { named = [], unnamed = [] } = Object.groupBy(documents, ({ to }) =>
    to.length > 0 ? 'named' : 'unnamed',
  );

  return (
    <section className="sharing" aria-label="Sharing out" data-stale={!live.isCurrent || undefined}>
      <div className="split-table">
        <table>
          <thead>
            <tr>
              <th>{counted(documents.length, 'document')}, and how often each names…</th>
              {heirs.map(({ key, name }) => (
                <th key={key} className="clip" title={name}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...named, ...unnamed].slice(0, count).map((document) => (
              <tr key={document.number}>
                <td className="title">
                  <Button variant="link" onPress={() => setReading(document)}>
                    <bdi className="clip" title={document.name}>
                      {document.name}
                    </bdi>
                  </Button>
                </td>
                {heirs.map(({ key, name }, place) => (
                  <td key={key}>
                    <input
                      type="checkbox"
                      aria-label={`Give ${document.name} to ${name}`}
                      checked={placesOf(document).includes(place)}
                      onChange={() => toggle(document, place)}
                    />
                    <small>
                      {document.mentions[place] > 0 && `${formatCount(document.mentions[place])}×`}
                    </small>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {more}
      </div>
      {unnamed.length > 0 && (
        <Select
          label={`The rest, ${formatCount(unnamed.length)} naming none of these, go to`}
          value={rest}
          options={[
            ...(mustPlace ? [] : [['', 'None: decide later'] as const]),
            ...heirs.map(({ key, name }) => [key, name] as const),
          ]}
          onChange={setRest}
        />
      )}
      {reading && (
        <ReaderDialog title={reading.name} number={reading.number} onClose={() => setReading(null)} />
      )}
    </section>
  );
}
