import { CircleStop, SearchX } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { DocumentSet } from '../../../contract/documents';
import { TOPICS, type CorpusTopic } from '../../../contract/keyphrases';
import type { Table } from '../../../contract/results';
import type { WorkbenchInput } from '../../../contract/workbench';
import { useLiveCall } from '../../bridge/useLiveCall';
import { Button } from '../../components/Button';
import { WholeNumber } from '../../components/fields';
import { LiveStatus } from '../../components/LiveStatus';
import { Progress } from '../../components/Progress';
import { ExportMenu } from '../../components/results/ExportMenu';
import { EmptyState, ErrorState } from '../../components/States';
import { VirtualGrid } from '../../components/VirtualGrid';
import { useWorkspace } from '../shell/workspace-context';
import { Notes } from './Notes';
import { DocumentsPicker } from './Pickers';
import { Share } from './Share';
import { useShowDocument } from './useShowDocument';

const percent = new Intl.NumberFormat('en-GB', { style: 'percent', minimumFractionDigits: 1 });

const tableOf = (topics: CorpusTopic[]): Table => ({
  columns: ['topic', 'share', 'words', 'examples'],
  rows: topics.map(({ share, words, examples }, i) => {
    return [i + 1, share, words.map(({ word }) => word), examples.map(({ title }) => title)];
  }),
});

export function TopicsTab({ set }: { set: DocumentSet }): ReactNode {
  const { topics, go } = useWorkspace().keyphrases;
  const json = JSON.stringify({ set, topics });
  const input = useMemo(() => JSON.parse(json) as WorkbenchInput<'keyphrases.topics'>, [json]);
  const live = useLiveCall('keyphrases.topics', input, 'Learning topics');
  const { answer } = live;

  function body(): ReactNode {
    if (live.error)
      return <ErrorState title="No topics were found" error={live.error} onRetry={live.retry} />;
    if (answer?.topics.length === 0)
      return (
        <EmptyState icon={SearchX} title="No topics">
          Topics are words that tend to come together, which takes more text. Choose more documents.
        </EmptyState>
      );
    if (answer)
      return (
        <div className="keyphrase-body" data-stale={!live.isCurrent || undefined}>
          <Notes notes={answer.notes} />
          <Topics set={set} topics={answer.topics} />
        </div>
      );
    if (live.stopped)
      return (
        <EmptyState
          icon={CircleStop}
          title="Stopped"
          actions={<Button onPress={() => void live.retry()}>Run again</Button>}
        />
      );
    return <div className="empty-state">{live.job && <Progress job={live.job} />}</div>;
  }

  return (
    <>
      <div className="toolbar secondary">
        <DocumentsPicker set={set} />
        <div className="row how-many">
          <WholeNumber
            label="Number of topics"
            minValue={TOPICS.fewest}
            maxValue={TOPICS.most}
            value={topics}
            onChange={(next) => go({ topics: next ?? TOPICS.usual })}
          />
          <span className="muted">topics, by LDA</span>
        </div>
        <div className="grow">{answer && <LiveStatus live={live} />}</div>
        <ExportMenu
          name={`Topics of ${set.corpus}`}
          isDisabled={!live.isCurrent}
          table={() => tableOf(answer?.topics ?? [])}
        />
      </div>
      {body()}
    </>
  );
}

function Topics({ set, topics }: { set: DocumentSet; topics: CorpusTopic[] }): ReactNode {
  const [wanted, setWanted] = useState(0);
  const show = useShowDocument(set);
  const selected = Math.min(wanted, topics.length - 1);
  const { words, examples } = topics[selected];
  return (
    <div className="corpus-topics">
      <VirtualGrid<CorpusTopic>
        label="Topics"
        count={topics.length}
        rowAt={(index) => topics[index]}
        selected={selected}
        onSelect={setWanted}
        columns={[
          {
            id: 'number',
            header: '#',
            width: '36px',
            className: 'number muted',
            cell: (_, index) => index + 1,
          },
          {
            id: 'words',
            header: 'Words that come together',
            width: 'minmax(0, 1fr)',
            cell: (topic) => <bdi>{topic.words.map(({ word }) => word).join(', ')}</bdi>,
          },
          {
            id: 'share',
            header: 'Share',
            hint: 'How much of the text is on this topic',
            width: '110px',
            className: 'number',
            cell: ({ share }) => <Share value={share / topics[0].share} text={percent.format(share)} />,
          },
        ]}
      />
      <aside key={selected} className="stack topic-detail" aria-label={`Topic ${selected + 1}`}>
        <h2>Topic {selected + 1}</h2>
        <h3 className="section-heading">Its likeliest words</h3>
        <ul
          className="topic-words"
          style={{ gridTemplateRows: `repeat(${Math.ceil(words.length / 2)}, auto)` }}
        >
          {words.map(({ word, weight }, i) => (
            <li key={i}>
              <bdi className="clip">{word}</bdi>
              <Share value={weight / words[0].weight} text={percent.format(weight)} />
            </li>
          ))}
        </ul>
        <h3 className="section-heading">Where it is strongest</h3>
        <ul>
          {examples.map(({ number, title, opening, share }, i) => (
            <li key={i}>
              <Button variant="quiet" className="two-line" onPress={() => show(number)}>
                <span className="row">
                  <bdi className="clip grow">{title}</bdi>
                  <small className="tabular">{percent.format(share)}</small>
                </span>
                <small className="clip">{opening}</small>
              </Button>
            </li>
          ))}
        </ul>
      </aside>
    </div>
  );
}
