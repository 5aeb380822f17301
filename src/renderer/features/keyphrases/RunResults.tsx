import { Ban, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { CommonPhrase, DocumentResult, KeyphraseRun } from '../../../contract/keyphrases';
import { callQuery, useCall } from '../../bridge/queries';
import { usePages } from '../../bridge/usePages';
import { Button } from '../../components/Button';
import { counted, formatCount } from '../../components/format';
import { ExportMenu } from '../../components/results/ExportMenu';
import { ErrorState } from '../../components/States';
import { VirtualGrid } from '../../components/VirtualGrid';
import { CommonActions } from './CommonActions';
import { Share } from './Share';
import { useCorrecting } from './useCorrecting';
import { useShowDocument } from './useShowDocument';

/** A run's commonest phrases, beside its documents or those that have the chosen phrase. */
export function RunResults({ run }: { run: KeyphraseRun }): ReactNode {
  const { data, error, refetch } = useCall('keyphrases.common', { run: run.id });
  const { block, progress } = useCorrecting();
  const [selected, setSelected] = useState(-1);
  if (error) return <ErrorState title="The keyphrases could not be read" error={error} onRetry={refetch} />;
  const phrases = data?.phrases ?? [];
  const chosen = phrases[selected] as CommonPhrase | undefined;

  function onKey(key: string): boolean {
    if (key === 'Escape') setSelected(-1);
    else if (key.toLowerCase() === 'b' && chosen) block(chosen.term);
    else return false;
    return true;
  }

  return (
    <div className="run-results">
      <section aria-label="Most common keyphrases">
        <div className="row pane-heading">
          <h2>Most common</h2>
          <small className="grow clip">
            {data ? `of ${counted(data.distinct, 'keyphrase')}` : 'Counting…'}
          </small>
          <ExportMenu
            label="Export the most common keyphrases"
            name={`Common keyphrases of ${run.set.corpus}`}
            isDisabled={!data}
            table={() => ({
              columns: ['keyphrase', 'documents'],
              rows: phrases.map(({ term, documents }) => [term, documents]),
            })}
          />
        </div>
        <VirtualGrid<CommonPhrase>
          label="Most common keyphrases"
          count={phrases.length}
          rowAt={(index) => phrases[index]}
          selected={chosen ? selected : -1}
          onSelect={setSelected}
          onKey={onKey}
          columns={[
            {
              id: 'term',
              header: 'Keyphrase',
              width: 'minmax(0, 1fr)',
              cell: ({ term }) => (
                <bdi className="phrase" title={term}>
                  {term}
                </bdi>
              ),
            },
            {
              id: 'documents',
              header: 'Documents',
              hint: 'How many documents have it among their keyphrases',
              width: '110px',
              className: 'number',
              cell: ({ documents }) => (
                <Share value={documents / phrases[0].documents} text={formatCount(documents)} />
              ),
            },
          ]}
        />
        <CommonActions run={run} phrases={phrases} />
      </section>
      <RunDocuments key={chosen?.key} run={run} having={chosen}>
        {chosen && (
          <>
            <Button variant="quiet" icon={Ban} onPress={() => block(chosen.term)}>
              Block everywhere
            </Button>
            <Button variant="quiet" icon={X} onPress={() => setSelected(-1)}>
              Show all
            </Button>
          </>
        )}
      </RunDocuments>
      {progress}
    </div>
  );
}

interface DocumentsProps {
  run: KeyphraseRun;
  having: CommonPhrase | undefined;
  children: ReactNode;
}

function RunDocuments({ run, having, children }: DocumentsProps): ReactNode {
  const [selected, setSelected] = useState(-1);
  const show = useShowDocument(run.set);
  const { total, rowAt, onVisible, failed } = usePages(
    (page) => callQuery('keyphrases.results', { run: run.id, having: having?.key, ...page }),
    selected,
  );
  function open(index: number): void {
    const row = rowAt(index);
    if (row) show(row.number);
  }
  return (
    <section aria-label="Documents">
      <div className="row pane-heading">
        <h2 className="clip grow">
          {total === undefined ? 'Documents' : counted(total, 'document')}
          {having && ` with “${having.term}”`}
        </h2>
        {children}
      </div>
      {failed ? (
        <ErrorState title="The keyphrases could not be read" error={failed.error} onRetry={failed.refetch} />
      ) : (
        <VirtualGrid<DocumentResult>
          label="Documents and their keyphrases"
          count={total ?? 0}
          rowAt={rowAt}
          rowHeight={64}
          selected={selected}
          onSelect={(index, column) => (column === undefined ? setSelected(index) : open(index))}
          onKey={(key) => {
            if (key === 'Enter') open(selected);
            return key === 'Enter';
          }}
          onVisible={onVisible}
          columns={[
            {
              id: 'document',
              header: <small>Choose a document to read it and correct its keyphrases</small>,
              width: 'minmax(0, 1fr)',
              className: 'run-document',
              cell: ({ id, title, phrases }) => (
                <>
                  <bdi className="clip">{title || id}</bdi>
                  <p dir="auto">
                    {phrases
                      .map(({ term, absent }) => (absent ? `${term} (not in the text)` : term))
                      .join(' · ') || 'No keyphrases'}
                  </p>
                </>
              ),
            },
          ]}
        />
      )}
    </section>
  );
}
