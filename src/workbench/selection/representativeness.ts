import type { Representativeness } from '../../contract/selection';
import { InputError } from '../../core/errors';
import { representativeness } from '../../core/selection/representativeness';
import { asRead } from '../../core/vocabulary/growth/meanings';
import { embedderFor } from '../neural/embedder';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { termsOf } from './lists';

const WEAKEST_LISTED = 8;

export async function measureRepresentativeness(
  { keywords, corpus, reference, referenceList }: Parsed<'selection.representativeness'>,
  task: TaskContext,
): Promise<Representativeness | null> {
  const { corpora } = task.project;
  const language = corpora.sizes(corpora.named(corpus).id).at(0)?.language ?? 'und';
  const listed = referenceList ? await termsOf(referenceList, [language], task, 'reference terms') : [];
  const terms = Map.groupBy([...reference, ...listed], asRead);
  if (terms.size === 0) throw new InputError('There are no reference terms to measure against.');
  if (keywords.length === 0) throw new InputError('There are no keywords to measure.');
  const embedder = embedderFor(task, { language });
  if (!embedder) return null;

  const { score, nearest } = representativeness(
    await embedder.embed(keywords.map(asRead), task.stage('Reading the keywords')),
    await embedder.embed([...terms.keys()], task.stage('Reading the reference terms')),
    task.stage('Comparing meanings'),
  );
  const weakest = [...terms.values()]
    .map(([term], i) => ({ term, nearest: keywords[nearest[i].index], similarity: nearest[i].similarity }))
    .sort((a, b) => a.similarity - b.similarity)
    .slice(0, WEAKEST_LISTED);
  return { score, model: embedder.name, references: terms.size, weakest };
}
