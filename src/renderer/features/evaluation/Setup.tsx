import { Gauge } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCall } from '../../bridge/queries';
import { Button } from '../../components/Button';
import { Choice, Select } from '../../components/fields';
import { EmptyState, ErrorState } from '../../components/States';
import { useWorkspace } from '../shell/workspace-context';
import { AccuracyForm } from './AccuracyForm';
import { ConsistencyForm } from './ConsistencyForm';
import type { FormProps } from './form-parts';
import { KeyphraseForm } from './KeyphraseForm';
import { SearchForm } from './SearchForm';

const QUESTIONS = [
  [
    'keyphrases',
    'Which method finds the best keyphrases?',
    'Compares them with the keywords that people gave.',
  ],
  [
    'search',
    'Which settings suit a keyphrase method?',
    'Tries every combination of the values that you list.',
  ],
  ['accuracy', 'How good are the suggested subjects?', 'Compares them with the subjects that people gave.'],
  [
    'consistency',
    'How well do two indexers agree?',
    'Compares two people’s subjects for the same documents.',
  ],
] as const;

export function Setup(): ReactNode {
  const { corpora, evaluating, show } = useWorkspace();
  const { draft, change } = evaluating;
  const { data: vocabularies, error, refetch } = useCall('vocabulary.list', {}, { isFleeting: true });
  if (error) return <ErrorState title="The vocabularies could not be read" error={error} onRetry={refetch} />;
  if (!vocabularies) return null;
  if (corpora.length === 0)
    return (
      <EmptyState
        icon={Gauge}
        title="Find out how far to trust suggestions"
        actions={<Button onPress={() => show('corpora')}>Go to Corpora</Button>}
      >
        An evaluation needs documents to which people have given keywords, or subjects from a vocabulary.
      </EmptyState>
    );
  const chosen = draft.kind ?? (vocabularies.length > 0 ? 'accuracy' : 'keyphrases');
  return (
    <div className="evaluation-setup">
      <div role="radiogroup" aria-label="What to find out" className="questions">
        {QUESTIONS.map(([kind, question, summary]) => (
          <Choice
            key={kind}
            group="question"
            checked={chosen === kind}
            disabled={evaluating.job !== null}
            onChange={() => change({ kind })}
          >
            <span>
              <strong>{question}</strong> <small>{summary}</small>
            </span>
          </Choice>
        ))}
      </div>
      {chosen === 'keyphrases' && <KeyphraseForm />}
      {chosen === 'search' && <SearchForm />}
      {chosen === 'accuracy' && <WithVocabulary vocabularies={vocabularies} form={AccuracyForm} />}
      {chosen === 'consistency' && <WithVocabulary vocabularies={vocabularies} form={ConsistencyForm} />}
    </div>
  );
}

function WithVocabulary({
  vocabularies,
  form: Form,
}: {
  vocabularies: { id: number; name: string }[];
  form: (props: FormProps) => ReactNode;
}): ReactNode {
  const { evaluating, show } = useWorkspace();
  const { draft, change } = evaluating;
  if (vocabularies.length === 0)
    return (
      <EmptyState
        icon={Gauge}
        title="Subjects come from a vocabulary"
        actions={<Button onPress={() => show('vocabularies')}>Go to Vocabularies</Button>}
      >
        This needs a vocabulary, and documents that people have given subjects from it.
      </EmptyState>
    );
  const vocabulary = (vocabularies.find(({ id }) => id === draft.vocabulary) ?? vocabularies[0]).id;
  const picker = (
    <Select
      label="Vocabulary"
      value={String(vocabulary)}
      options={vocabularies.map(({ id, name }) => [String(id), name] as const)}
      onChange={(id) => change({ vocabulary: Number(id) })}
    />
  );
  return <Form vocabulary={vocabulary} picker={picker} />;
}
