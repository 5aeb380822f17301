import type { DocumentSet } from '../../contract/documents';
import { FEWEST_DOCUMENTS, type ModelOutputs } from '../../contract/models';
import { ratio, sum } from '../../core/evaluation/measures';
import type { KeyphraseExample } from '../../core/keyphrases/method';
import { keyOf, type PhraseKey } from '../../core/keyphrases/phrases';
import { permutation, seeded } from '../../core/learning/random';
import type { DocumentBrief } from '../../project/documents';
import { someDocumentsOf } from '../corpora/document-sets';
import { hasKeywords, readExamples } from '../extraction/examples';
import type { TaskContext } from '../task-context';
import { formatNumber, quoteList } from '../wording';

/** What a model of keyphrases can learn from in some documents. */
export interface Keywords {
  briefs: DocumentBrief[];
  usable: DocumentBrief[];
  /** Of the keywords of a sample. */
  shareInText: number;
  /** Why no model can be trained. */
  problem: string | null;
}

const SAMPLED = 200;
const LEAST_IN_TEXT = 0.05;
/** In tokens. */
const LONGEST_SOUGHT = 8;

export const asPercentage = (share: number): string => `${Math.floor(100 * share)}%`;

export async function readKeywords(task: TaskContext, sets: DocumentSet[]): Promise<Keywords> {
  const { project } = task;
  const numbers = [...new Set(sets.flatMap((set) => someDocumentsOf(project, set, 'target')))];
  const briefs = project.documents.briefs(numbers);
  const usable = briefs.filter(hasKeywords);
  if (usable.length < FEWEST_DOCUMENTS)
    return { briefs, usable, shareInText: 0, problem: explainLack(briefs, usable.length) };

  const sample = permutation(usable.length, seeded(1)).slice(0, SAMPLED);
  const progress = task.stage('Reading the keywords');
  const { examples } = await readExamples(
    project,
    sample.map((i) => usable[i]),
    progress,
  );
  const absent = examples.flatMap((example, i) => {
    progress(i / examples.length);
    return absentFrom(example);
  });
  const shareInText = 1 - ratio(absent.length, sum(examples.map(({ gold }) => gold.size)));
  const problem =
    shareInText < LEAST_IN_TEXT
      ? `The keywords are hardly ever in their documents’ text (${asPercentage(shareInText)} are), and a model of keyphrases can only pick out what is there. ` +
        `Among those missing: ${quoteList([...new Set(absent)], 3)}. ` +
        'If several run together, import them again with semicolons between them. If they are categories, train a model of subjects with a vocabulary.'
      : null;
  return { briefs, usable, shareInText, problem };
}

export async function previewKeywords(
  sets: DocumentSet[],
  task: TaskContext,
): Promise<ModelOutputs['models.preview']> {
  const { briefs, usable, problem } = await readKeywords(task, sets);
  return { documents: briefs.length, usable: usable.length, problem };
}

function absentFrom({ text: { hashes }, gold }: KeyphraseExample): string[] {
  const absent = new Map<PhraseKey, string>(gold);
  for (let from = 0; from < hashes.length && absent.size > 0; from++)
    for (let to = from + 1; to <= Math.min(hashes.length, from + LONGEST_SOUGHT); to++)
      absent.delete(keyOf(hashes, from, to));
  return [...absent.values()];
}

function explainLack(briefs: DocumentBrief[], usable: number): string {
  const lack =
    usable === 0
      ? 'No document has keywords, so there is nothing to learn keyphrases from.'
      : `Too few documents have keywords: ${usable} of ${formatNumber(briefs.length)}, and training needs at least ${FEWEST_DOCUMENTS}.`;
  return briefs.some(({ subjects }) => subjects.length > 0)
    ? `${lack} Some have subjects: to learn those, give their vocabulary.`
    : `${lack} Import documents that have keywords, or correct the keyphrases of some first.`;
}
