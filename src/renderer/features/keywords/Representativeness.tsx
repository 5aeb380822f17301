import type { UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { JobOptions, JobProgress } from '../../../contract/jobs';
import type { Representativeness, Selection } from '../../../contract/selection';
import { useCall } from '../../bridge/queries';
import { Button } from '../../components/Button';
import { Flyout } from '../../components/Flyout';
import { counted } from '../../components/format';
import { useWorkspace } from '../shell/workspace-context';

const isMeasurable = ({ keywords, settings }: Selection): boolean =>
  keywords.length > 0 && (settings.reference.length > 0 || Boolean(settings.referenceList));

export function useRepresentativeness(
  selection: Selection,
  onProgress?: JobOptions['onProgress'],
): UseQueryResult<Representativeness | null> {
  const { target, reference, referenceList } = selection.settings;
  const keywords = selection.keywords.map(({ term }) => term);
  const input = isMeasurable(selection)
    ? { keywords, corpus: target.corpus, reference, referenceList }
    : null;
  // A model may have been installed since the last visit.
  return useCall('selection.representativeness', input, { isFleeting: true, onProgress });
}

export function MethodRepresentativeness({ selection }: { selection: Selection }): ReactNode {
  const { data } = useRepresentativeness(selection);
  return data && <small>representativeness {data.score.toFixed(2)}</small>;
}

/** The score, which opens to say what it is and where the list falls short. */
export function RepresentativenessSummary({ selection }: { selection: Selection }): ReactNode {
  const { show } = useWorkspace();
  const [progress, setProgress] = useState<JobProgress>();
  const { data, error, refetch } = useRepresentativeness(selection, setProgress);
  if (!isMeasurable(selection)) return null;
  if (data === undefined && !error)
    return (
      <span className="representativeness">
        Representativeness{' '}
        <progress aria-label="Measuring representativeness" value={progress?.done || undefined} />
      </span>
    );
  const value = data ? ` ${data.score.toFixed(2)}` : error ? ' failed' : '…';
  return (
    <Flyout
      title="Representativeness"
      trigger={
        <Button variant="link" className="representativeness">
          Representativeness{value}
        </Button>
      }
    >
      {data ? (
        <Details {...data} />
      ) : (
        <>
          <p>
            {error?.message ??
              'It tells how well the keywords cover your reference terms in meaning, and needs a model for their language.'}
          </p>
          <div className="actions">
            {error ? (
              <Button onPress={() => void refetch()}>Try again</Button>
            ) : (
              <Button onPress={() => show('downloads')}>Go to Downloads</Button>
            )}
          </div>
        </>
      )}
    </Flyout>
  );
}

function Details({ model, references, weakest }: Representativeness): ReactNode {
  return (
    <>
      <p>
        How close in meaning each reference term is to its nearest keyword, on average. 1 is the same. Compare
        lists of one length, since more keywords can only raise it.
      </p>
      <table className="least-covered">
        <thead>
          <tr>
            <th>Least covered</th>
            <th>Nearest keyword</th>
            <th className="number">Closeness</th>
          </tr>
        </thead>
        <tbody>
          {weakest.map(({ term, nearest, similarity }) => (
            <tr key={term}>
              <td dir="auto">{term}</td>
              <td dir="auto">{nearest}</td>
              <td className="number">{similarity.toFixed(2)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>
        {counted(references, 'reference term')}, read by {model}.
      </small>
    </>
  );
}
