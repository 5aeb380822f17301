import type { ModelDescription } from '../../contract/models';
import type { Setting } from '../../core/indexing/method';
import { triedExamples } from '../../core/indexing/training';
import type { Progress } from '../../core/progress';
import type { TaskContext } from '../task-context';
import { withText, type IndexedDocument, type StoredExample } from './examples';
import { installedComparers, meaningsOf, NO_COMPARERS, type Comparers } from './meaning';

/** For a method that learns, the one installed for its examples' main language. */
export function comparersFor(
  task: TaskContext,
  options: Record<string, unknown>,
  examples: IndexedDocument[],
): Comparers {
  if (options.embeddings !== true) return NO_COMPARERS;
  const installed = installedComparers(task);
  const [main] = [...Map.groupBy(examples, ({ brief }) => brief.language)].sort(
    ([a, ofA], [b, ofB]) => ofB.length - ofA.length || (a < b ? -1 : 1),
  );
  return main ? () => installed(main[0]) : installed;
}

/** Only the examples that training tries as if unseen are read for meaning, which bounds the cost. */
export async function readForTraining(
  task: TaskContext,
  { subjects }: Setting,
  comparers: Comparers,
  indexed: IndexedDocument[],
  progress: Progress,
): Promise<{ examples: StoredExample[]; embedder: ModelDescription['embedder'] }> {
  const examples = withText(task.project, indexed);
  const comparer = comparers(indexed[0].brief.language);
  if (!comparer) return { examples, embedder: undefined };
  const tried = triedExamples(examples.length).map((i) => examples[i]);
  const meanings = await meaningsOf(
    task,
    subjects,
    comparers,
    tried.map(({ brief }) => brief),
    progress,
  );
  tried.forEach(({ document }, i) => (document.meaning = meanings[i]));
  const { name, fingerprint } = comparer.embedder;
  return { examples, embedder: { name, fingerprint, language: comparer.language } };
}
