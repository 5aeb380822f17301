import { Info, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import type {
  AccuracyResult,
  ConsistencyResult,
  Evaluation,
  KeyphraseResult,
  Standings,
} from '../../../contract/evaluation';
import { fairPlaces, formatScore } from '../../../contract/evaluation-tables';
import { Select } from '../../components/fields';
import { counted, formatMoment } from '../../components/format';
import { AcrossCorpora } from './AcrossCorpora';
import { Agreement } from './Agreement';
import { ComparedDocuments } from './ComparedDocuments';
import { Curves } from './Curves';
import { Disputes } from './Disputes';
import { ErrorKinds } from './ErrorKinds';
import { LearningCurve } from './LearningCurve';
import { PhraseMeasures } from './PhraseMeasures';
import { Scores } from './Scores';
import { SearchResults } from './SearchResults';
import { Thresholds } from './Thresholds';
import { percent } from './wording';

interface View {
  name: string;
  content: ReactNode;
  /** It shows one contender at a time. */
  isOfOne?: boolean;
}

/** What each side gave, answer by answer and document by document. */
function mistakeViews({ id, contenders }: Evaluation<Standings>, place: number, noun: string): View[] {
  const { missed, wronglyGiven } = contenders[place];
  const source = {
    id,
    contender: place,
    sides: { both: 'Right', onlyFirst: 'Missed', onlySecond: 'Wrongly given' },
  };
  const disputes = { source, noun };
  return [
    {
      name: 'Missed',
      content: <Disputes key={place} {...disputes} by="first" title="Most often missed" rows={missed} />,
    },
    {
      name: 'Wrongly given',
      content: (
        <Disputes
          key={place}
          {...disputes}
          by="second"
          title="Most often wrongly given"
          rows={wronglyGiven}
        />
      ),
    },
    {
      name: 'Documents',
      content: <ComparedDocuments key={place} source={source} title="Documents, worst first" />,
    },
  ].map((view) => ({ ...view, isOfOne: true }));
}

function accuracyViews(evaluation: Evaluation<AccuracyResult>, place: number): View[] {
  const { contenders, settings, reach } = evaluation;
  return [
    {
      name: 'Scores',
      content: (
        <Scores result={evaluation}>
          The texts name {percent(reach)} of the right subjects by one of their labels.
        </Scores>
      ),
    },
    { name: 'Curves', content: <Curves result={evaluation} /> },
    { name: 'Learning curve', content: <LearningCurve contenders={contenders} k={settings.k} /> },
    {
      name: 'Thresholds',
      isOfOne: true,
      content: <Thresholds contender={contenders[place]} k={settings.k} />,
    },
    ...mistakeViews(evaluation, place, 'Concept'),
  ];
}

function keyphraseViews(evaluation: Evaluation<KeyphraseResult>, place: number): View[] {
  const { contenders, settings, presence } = evaluation;
  const learning = {
    name: 'Learning curve',
    content: <LearningCurve contenders={contenders} k={settings.k} />,
  };
  return [
    {
      name: 'Scores',
      content: (
        <Scores result={evaluation}>
          The texts hold {percent(presence.idp)} of the keywords, so extraction could reach an F1 of{' '}
          {formatScore(presence.ceiling.f1)} at most.
        </Scores>
      ),
    },
    { name: 'Curves', content: <Curves result={evaluation} /> },
    ...(settings.learningCurve ? [learning] : []),
    { name: 'Phrases', content: <PhraseMeasures result={evaluation} /> },
    { name: 'Across corpora', content: <AcrossCorpora evaluation={evaluation} /> },
    { name: 'Errors', isOfOne: true, content: <ErrorKinds contenders={contenders} place={place} /> },
    ...mistakeViews(evaluation, place, 'Phrase'),
  ];
}

function viewsOf(evaluation: Evaluation, place: number): View[] {
  switch (evaluation.kind) {
    case 'accuracy':
      return accuracyViews(evaluation, place);
    case 'keyphrases':
      return keyphraseViews(evaluation, place);
    case 'search':
      return [{ name: 'Settings tried', content: <SearchResults result={evaluation} /> }];
    case 'consistency':
      return consistencyViews(evaluation);
  }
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
  const contenders: Standings['contenders'] = 'contenders' in evaluation ? evaluation.contenders : [];
  const [place, setPlace] = useState(fairPlaces(contenders).at(0) ?? 0);
  const views = viewsOf(evaluation, place);
  const [view, setView] = useState(0);

  const { warnings, notes, documents, settings, madeAt, version } = evaluation;
  const basis = 'matching' in settings ? `${settings.matching} matching` : evaluation.vocabulary;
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
        {counted(documents, 'document')} · {basis} · saved {formatMoment(madeAt)} by Headword {version}
      </div>
    </>
  );
}
