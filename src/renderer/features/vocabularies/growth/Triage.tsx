import { Ban, Check, CircleCheck, Clock, Equal, Sprout, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { BridgeInput } from '../../../../contract/bridge';
import type { Choice, TermStanding, TriageTerm, Verdict } from '../../../../contract/growth';
import type { Table } from '../../../../contract/results';
import type { SelectionSource } from '../../../../contract/selection';
import { call } from '../../../bridge/call';
import { useCall } from '../../../bridge/queries';
import { counted, formatCount } from '../../../components/format';
import { EmptyState, ErrorState } from '../../../components/States';
import type { Column } from '../../../components/VirtualGrid';
import { useVocabulary } from '../vocabulary-context';
import { ByMeaning } from './ByMeaning';
import { Outcome } from './Outcome';
import { ConceptPrompt, LabelPrompt } from './Prompt';
import { TermPane } from './TermPane';
import { useWorklist } from './useWorklist';
import { Waiting } from './Waiting';
import { WorklistView, type Action } from './WorklistView';

interface Props {
  terms: TriageTerm[];
  /** Null for terms that come from earlier decisions. */
  source: SelectionSource | null;
  notes: string[];
  /** What to do when the list is done. */
  next: ReactNode;
}

export function Triage(props: Props): ReactNode {
  const { vocabulary, language } = useVocabulary();
  const input = { vocabulary: vocabulary.id, language, terms: props.terms };
  const { data, error, refetch } = useCall('growth.standings', input, { keepPrevious: true });
  if (error) return <ErrorState title="The decisions could not be read" error={error} onRetry={refetch} />;
  if (!data) return <Waiting />;
  return (
    <ByMeaning language={props.terms.at(0)?.language ?? language} forTriage>
      {(byMeaning) => <TriageList {...props} saved={data} byMeaning={byMeaning} />}
    </ByMeaning>
  );
}

function TriageList(props: Props & { saved: TermStanding[]; byMeaning: string | null }): ReactNode {
  const { terms, source, notes, next, saved, byMeaning } = props;
  const { vocabulary, overview, language, open } = useVocabulary();
  const list = useWorklist(saved, source === null);
  const { standings, cursor } = list;
  const [labels, setLabels] = useState(new Map<number, string>());
  const [prompt, setPrompt] = useState<{ type: 'label' | 'broader' | 'synonym'; index: number } | null>(null);
  const about = (index: number): BridgeInput<'growth.advice'> => ({
    vocabulary: vocabulary.id,
    language,
    source,
    term: terms[index],
    byMeaning,
  });
  const shown = prompt?.index ?? cursor;
  const advice = useCall('growth.advice', shown < 0 ? null : about(shown));
  // The next term's evidence is then there when the key is pressed.
  useCall('growth.advice', list.next < 0 || advice.isPending ? null : about(list.next));

  function decide(index: number, verdict: Verdict): void {
    const labelled = { ...verdict, label: labels.get(index) };
    const work = call('growth.decide', { ...about(index), verdict: labelled });
    const expected = { state: verdict.type, concept: null, via: null, parent: null };
    list.decide(index, `“${terms[index].term}” was not decided`, expected, work);
  }
  const under = (index: number, broader: Choice): void => decide(index, { type: 'concept', broader });
  const synonym = (index: number, of: Choice): void => decide(index, { type: 'synonym', of });
  const labelOf = (index: number): string => labels.get(index) ?? standings[index].label;

  const ask = (type: 'label' | 'broader' | 'synonym') => (): void => setPrompt({ type, index: cursor });
  const concept = standings[cursor]?.concept;
  const actions: Action[] = [
    { key: 'N', name: 'New concept', run: () => decide(cursor, { type: 'concept' }) },
    { key: 'U', name: 'New under…', run: ask('broader') },
    { key: 'S', name: 'Synonym of…', run: ask('synonym') },
    { key: 'R', name: 'Reject', run: () => decide(cursor, { type: 'rejected' }) },
    { key: 'L', name: 'Later', run: () => decide(cursor, { type: 'later' }) },
    { key: 'E', name: 'edit label', isMinor: true, run: ask('label') },
    { key: 'O', name: 'open concept', isMinor: true, run: () => concept && open(concept.uri) },
    { key: 'Delete', name: 'take back', isMinor: true, run: () => decide(cursor, { type: 'open' }) },
  ];

  function renderPrompt({ type, index }: NonNullable<typeof prompt>): ReactNode {
    const onClose = (): void => setPrompt(null);
    if (type === 'label') {
      const keep = (text: string): void => void (text && setLabels(new Map(labels).set(index, text)));
      return <LabelPrompt label={labelOf(index)} onDone={keep} onClose={onClose} />;
    }
    const { data, isFetching } = advice;
    const suggestions = type === 'broader' ? data?.broader : data?.synonymOf;
    return (
      <ConceptPrompt
        question={`“${labelOf(index)}” ${type === 'broader' ? 'goes under' : 'is a synonym of'}`}
        suggestions={isFetching || list.isWriting ? undefined : suggestions}
        onDone={(choice) => (type === 'broader' ? under : synonym)(index, choice)}
        onClose={onClose}
      />
    );
  }

  const columns: Column<TriageTerm>[] = [
    {
      id: 'term',
      header: 'Term',
      width: 'minmax(120px, 1fr)',
      cell: ({ term }, index) => (
        <span className={standings[index].state === 'open' ? 'term' : 'term decided'}>
          <bdi>{term}</bdi>
          {labels.has(index) && <> → {labels.get(index)}</>}
        </span>
      ),
    },
    {
      id: 'count',
      header: 'Count',
      width: '64px',
      className: 'number',
      cell: ({ count }) => formatCount(count),
    },
    {
      id: 'documents',
      header: 'Docs',
      hint: 'Documents that hold the term',
      width: '56px',
      className: 'number',
      cell: ({ documents }) => formatCount(documents),
    },
    {
      id: 'decision',
      header: 'Decision',
      width: 'minmax(140px, 1fr)',
      className: 'standing-cell',
      cell: (_, index) => <Standing {...standings[index]} />,
    },
  ];
  const table = (): Table => ({
    columns: ['term', 'count', 'documents', 'decision', 'concept', 'broader'],
    rows: terms.map(({ term, count, documents }, index) => {
      const { state, concept, parent } = standings[index];
      return [term, count, documents, state, concept?.label ?? null, parent];
    }),
  });
  const tally = (state: TermStanding['state']): number =>
    standings.filter((one) => one.state === state).length;
  const summary = [
    source
      ? `${formatCount(list.waiting)} of ${counted(terms.length, 'term')} to decide`
      : counted(terms.length, 'term'),
    tally('later') > 0 && `${formatCount(tally('later'))} for later`,
    counted(overview.concepts, 'concept'),
  ];

  return (
    <WorklistView
      label="Terms"
      rows={terms}
      {...{ columns, table, list, actions, notes }}
      summary={summary.filter(Boolean).join(' · ')}
      prompt={prompt && renderPrompt(prompt)}
    >
      {shown < 0 ? (
        <EmptyState icon={CircleCheck} title="The list is done" actions={next}>
          {counted(tally('concept'), 'new concept')}, {counted(tally('synonym'), 'synonym')},{' '}
          {formatCount(tally('rejected'))} rejected. Choose a term to change its decision.
        </EmptyState>
      ) : (
        <TermPane
          key={shown}
          term={terms[shown]}
          label={labelOf(shown)}
          standing={standings[shown]}
          source={source}
          advice={advice}
          onBroader={(uri) => under(shown, { uri })}
          onSynonym={(uri) => synonym(shown, { uri })}
        />
      )}
    </WorklistView>
  );
}

function Standing({ state, concept, via, parent }: TermStanding): ReactNode {
  if (state === 'open') return null;
  const held = concept?.status === 'deprecated' ? 'Deprecated in the vocabulary' : 'In the vocabulary';
  const ways: Record<typeof state, [LucideIcon, string]> = {
    concept: [Sprout, parent ? `New concept under ${parent}` : 'New concept'],
    synonym: [Equal, concept ? `Synonym of ${concept.label}` : 'Synonym'],
    known: [Check, `${held}: ${concept?.label}${via ? ` (as “${via}”)` : ''}`],
    rejected: [Ban, 'Rejected'],
    later: [Clock, 'Later'],
  };
  const [icon, text] = ways[state];
  return <Outcome {...{ state, icon, text }} />;
}
