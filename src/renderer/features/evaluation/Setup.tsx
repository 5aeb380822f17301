import { Gauge } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCall } from '../../bridge/queries';
import { Button } from '../../components/Button';
import { Choice, Select } from '../../components/fields';
import { EmptyState, ErrorState } from '../../components/States';
import { useWorkspace } from '../shell/workspace-context';
import { AccuracyForm } from './AccuracyForm';
import { ConsistencyForm } from './ConsistencyForm';

const QUESTIONS = [
  [
    'accuracy',
    'How good are the suggested subjects?',
    'Compares methods and models with the subjects that people gave.',
  ],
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
  if (corpora.length === 0 || vocabularies.length === 0) {
    const [screen, name] =
      corpora.length === 0 ? (['corpora', 'Corpora'] as const) : (['vocabularies', 'Vocabularies'] as const);
    return (
      <EmptyState
        icon={Gauge}
        title="Find out how far to trust suggestions"
        actions={<Button onPress={() => show(screen)}>Go to {name}</Button>}
      >
        An evaluation needs a vocabulary, and documents that people have given subjects from it.
      </EmptyState>
    );
  }
  const vocabulary = (vocabularies.find(({ id }) => id === draft.vocabulary) ?? vocabularies[0]).id;
  const picker = (
    <Select
      label="Vocabulary"
      value={String(vocabulary)}
      options={vocabularies.map(({ id, name }) => [String(id), name] as const)}
      onChange={(id) => change({ vocabulary: Number(id) })}
    />
  );
  const Form = draft.kind === 'accuracy' ? AccuracyForm : ConsistencyForm;
  return (
    <div className="evaluation-setup">
      <div role="radiogroup" aria-label="What to find out" className="columns questions">
        {QUESTIONS.map(([kind, question, summary]) => (
          <Choice
            key={kind}
            group="question"
            checked={draft.kind === kind}
            disabled={evaluating.job !== null}
            onChange={() => change({ kind })}
          >
            <span>
              <strong>{question}</strong> <small>{summary}</small>
            </span>
          </Choice>
        ))}
      </div>
      <Form vocabulary={vocabulary} picker={picker} />
    </div>
  );
}
