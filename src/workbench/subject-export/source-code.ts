import { guessSourceCode } from '../../formats/subjects/marc/source-codes';
import type { TaskContext } from '../task-context';
import { catalogueOf } from '../vocabulary/catalogues';
import { openVocabulary } from '../vocabulary/open-vocabulary';

/** The kind and key of its vocabulary record. */
export const SOURCE_CODE = ['marc', 'source-code'] as const;
const SAMPLE = 500;

export function sourceCodeOf({ vocabulary }: { vocabulary: number }, task: TaskContext): string {
  const chosen = task.project.vocabularyRecords.get<string>(vocabulary, ...SOURCE_CODE);
  if (chosen) return chosen;
  const { entries } = catalogueOf(task, openVocabulary(task, vocabulary));
  const concepts = entries.keys().filter((uri) => entries.get(uri)?.kind === 'concept');
  return guessSourceCode([...concepts.take(SAMPLE)]);
}
