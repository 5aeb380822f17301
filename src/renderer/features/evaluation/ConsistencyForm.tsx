import type { ReactNode } from 'react';
import type { Indexer, SubjectSource } from '../../../contract/evaluation';
import { call } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { Select } from '../../components/fields';
import { useWorkspace } from '../shell/workspace-context';
import { DocumentsPicker, RunBar, type FormProps } from './form-parts';

/** Every corpus has these, and none holds subjects. */
const BUILT_IN = ['id', 'language', 'year', 'date'];
const RECORD: SubjectSource = { from: 'record' };
const REVIEW: SubjectSource = { from: 'review', by: null };

export function ConsistencyForm({ vocabulary, picker }: FormProps): ReactNode {
  const { corpora, evaluating } = useWorkspace();
  const { draft, change, run, job } = evaluating;
  const { data: reviewers = [] } = useCall('evaluations.reviewers', { vocabulary }, { isFleeting: true });
  const names = corpora.map(({ name }) => name);
  const likely: [Indexer, Indexer] = [
    { set: { corpus: names[0], where: [] }, source: RECORD },
    { set: { corpus: names[1] ?? names[0], where: [] }, source: names.length > 1 ? RECORD : REVIEW },
  ];
  const indexers = draft.indexers?.every(({ set }) => names.includes(set.corpus)) ? draft.indexers : likely;
  const [first, second] = indexers;
  return (
    <>
      <fieldset className="columns wide-gap" disabled={job !== null}>
        {picker}
        <p className="muted">
          Documents are matched by their ids. To compare two people, import the documents twice, as two
          corpora, and let each person review one.
        </p>
        <IndexerFields
          name="First indexer"
          indexer={first}
          reviewers={reviewers}
          onChange={(next) => change({ indexers: [next, second] })}
        />
        <IndexerFields
          name="Second indexer"
          indexer={second}
          reviewers={reviewers}
          onChange={(next) => change({ indexers: [first, next] })}
        />
      </fieldset>
      <RunBar
        label="Compare the indexers"
        onRun={() => run((options) => call('evaluations.consistency', { vocabulary, indexers }, options))}
      />
    </>
  );
}

interface IndexerProps {
  name: string;
  indexer: Indexer;
  reviewers: string[];
  onChange: (indexer: Indexer) => void;
}

function IndexerFields({ name, indexer: { set, source }, reviewers, onChange }: IndexerProps): ReactNode {
  const { data: fields = [] } = useCall('corpora.fields', { corpus: set.corpus });
  const sources: [SubjectSource, string][] = [
    [RECORD, 'The records’ subjects'],
    [REVIEW, 'Review, by anyone'],
    ...reviewers.map((by): [SubjectSource, string] => [{ from: 'review', by }, `Review by ${by}`]),
    ...fields
      .filter((field) => !BUILT_IN.includes(field.name))
      .map(({ name: field }): [SubjectSource, string] => [{ from: 'field', field }, `The field “${field}”`]),
  ];
  return (
    <fieldset className="stack">
      <legend>
        <strong>{name}</strong>
      </legend>
      <DocumentsPicker
        set={set}
        onChange={(next) =>
          onChange({
            set: next,
            source: source.from === 'field' && next.corpus !== set.corpus ? RECORD : source,
          })
        }
      />
      <Select
        label="Subjects from"
        value={JSON.stringify(source)}
        options={sources.map(([each, text]) => [JSON.stringify(each), text] as const)}
        onChange={(next) => onChange({ set, source: JSON.parse(next) })}
      />
    </fieldset>
  );
}
