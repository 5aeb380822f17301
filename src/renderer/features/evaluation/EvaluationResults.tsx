import { Info, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import type { AccuracyResult, ConsistencyResult, Evaluation } from '../../../contract/evaluation';
import { Select } from '../../components/fields';
import { counted, formatMoment } from '../../components/format';
import { Agreement } from './Agreement';
import { ComparedDocuments } from './ComparedDocuments';
import { Disputes } from './Disputes';
import { LearningCurve } from './LearningCurve';
import { Scores } from './Scores';
import { Thresholds } from './Thresholds';
import { percent } from './wording';

interface View {
  name: string;
  content: ReactNode;
  /** It shows one contender at a time. */
  isOfOne?: boolean;
}

function accuracyViews(evaluation: Evaluation<AccuracyResult>, place: number): View[] {
  const { id, contenders, settings, reach } = evaluation;
  const contender = contenders[place];
  const source = {
    id,
    contender: place,
    sides: { both: 'Right', onlyFirst: 'Missed', onlySecond: 'Wrongly given' },
  };
  const disputes = { source, noun: 'Concept' };
  return [
    {
      name: 'Scores',
      content: (
        <Scores result={evaluation}>
          The texts name {percent(reach)} of the right subjects by one of their labels.
        </Scores>
      ),
    },
    { name: 'Learning curve', content: <LearningCurve contenders={contenders} k={settings.k} /> },
    { name: 'Thresholds', isOfOne: true, content: <Thresholds contender={contender} k={settings.k} /> },
    {
      name: 'Missed',
      isOfOne: true,
      content: (
        <Disputes key={place} {...disputes} by="first" title="Most often missed" rows={contender.missed} />
      ),
    },
    {
      name: 'Wrongly given',
      isOfOne: true,
      content: (
        <Disputes
          key={place}
          {...disputes}
          by="second"
          title="Most often wrongly given"
          rows={contender.wronglyGiven}
        />
      ),
    },
    {
      name: 'Documents',
      isOfOne: true,
      content: <ComparedDocuments key={place} source={source} title="Documents, worst first" />,
    },
  ];
}

function consistencyViews(evaluation: Evaluation<ConsistencyResult>): View[] {
  const source = {
    id: evaluation.id,
    contender: 0,
    sides: { both: 'Both', onlyFirst: 'First only', onlySecond: 'Second only' },
  };
  return [
    { name: 'Agreement', content: <Agreement result={evaluation} /> },
    {
      name: 'Disagreements',
      content: (
        <Disputes
          source={source}
          noun="Concept"
          by="either"
          title="Most often given by only one"
          rows={evaluation.disagreements}
        />
      ),
    },
    {
      name: 'Documents',
      content: <ComparedDocuments source={source} title="Documents, least agreed first" />,
    },
  ];
}

export function EvaluationResults({ evaluation }: { evaluation: Evaluation }): ReactNode {
  const contenders = evaluation.kind === 'accuracy' ? evaluation.contenders : [];
  const [place, setPlace] = useState(
    Math.max(
      0,
      contenders.findIndex(({ seen }) => seen === 0),
    ),
  );
  const views =
    evaluation.kind === 'accuracy' ? accuracyViews(evaluation, place) : consistencyViews(evaluation);
  const [view, setView] = useState(0);

  const { warnings, notes, documents, vocabulary, madeAt, version } = evaluation;
  return (
    <>
      {warnings.map((warning) => (
        <p key={warning} role="alert" className="banner evaluation-warning">
          <TriangleAlert aria-hidden /> {warning}
        </p>
      ))}
      <Tabs className="evaluation" selectedKey={view} onSelectionChange={(key) => setView(Number(key))}>
        <div className="tab-bar">
          <TabList aria-label="Views of the evaluation">
            {views.map(({ name }, i) => (
              <Tab key={name} id={i}>
                {name}
              </Tab>
            ))}
          </TabList>
          {views[view].isOfOne && (
            <Select
              label="Method or model"
              hideLabel
              value={String(place)}
              options={contenders.map(({ name }, i) => [String(i), name] as const)}
              onChange={(next) => setPlace(Number(next))}
            />
          )}
        </div>
        {views.map(({ name, content }, i) => (
          <TabPanel key={name} id={i}>
            {content}
          </TabPanel>
        ))}
      </Tabs>
      {notes.length > 0 && (
        <div className="notes evaluation-notes" role="note" tabIndex={0}>
          <Info aria-hidden />
          <p>{notes.join(' ')}</p>
        </div>
      )}
      <div className="status-bar">
        {counted(documents, 'document')} · {vocabulary} · saved {formatMoment(madeAt)} by Headword {version}
      </div>
    </>
  );
}
