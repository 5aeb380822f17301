import { useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import type { ModelSummary } from '../../../../contract/models';
import { messageOf } from '../../../bridge/call';
import { callQuery } from '../../../bridge/queries';
import { ExportMenu } from '../../../components/results/ExportMenu';
import { Warnings } from '../../vocabularies/Warnings';

const PAUSE_MS = 400;

export function TryModel({
  model: { id, vocabulary, trainedAt },
}: {
  model: ModelSummary & { vocabulary: number };
}): ReactNode {
  const [typed, setTyped] = useState('');
  const [text, setText] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setText(typed.trim()), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const query = callQuery('indexing.try', text ? { vocabulary, model: id, text } : null, {
    keepPrevious: text !== '',
    isFleeting: true,
  });
  const { data, error, isFetching } = useQuery({ ...query, queryKey: [...query.queryKey, trainedAt] });
  const subjects = data?.subjects ?? [];
  const idle = text ? 'Nothing to suggest for this text.' : 'Its suggestions appear here. Nothing is stored.';

  return (
    <section className="model-trial" aria-label="Try it">
      <h3>Try it</h3>
      <div className="row">
        <h3 className="grow">Suggestions</h3>
        <ExportMenu
          label="Export the suggestions"
          name="Suggestions"
          isDisabled={subjects.length === 0}
          table={() => ({
            columns: ['uri', 'label', 'score'],
            rows: subjects.map(({ uri, label, score }) => [uri, label, score]),
          })}
        />
      </div>
      <textarea
        aria-label="Text to try"
        placeholder="Paste an abstract or a whole text"
        dir="auto"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <div
        aria-live="polite"
        aria-busy={isFetching}
        data-stale={(isFetching && subjects.length > 0) || undefined}
      >
        <Warnings warnings={error ? [messageOf(error)] : (data?.notes ?? [])} />
        {subjects.length > 0 ? (
          <ol aria-label="Suggestions">
            {subjects.map(({ uri, label, score }) => (
              <li key={uri} className="row">
                <bdi className="grow clip" title={uri}>
                  {label}
                </bdi>
                <span className="model-score" aria-hidden>
                  <span style={{ width: `${100 * score}%` }} />
                </span>
                <span className="number">{score.toFixed(2)}</span>
              </li>
            ))}
          </ol>
        ) : (
          !error && <p className="muted">{isFetching ? 'Reading…' : idle}</p>
        )}
      </div>
    </section>
  );
}
