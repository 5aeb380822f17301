import type { Embedder } from '../../meaning/embedder';
import { VectorIndex } from '../../meaning/vector-index';
import type { Vectors } from '../../meaning/vectors';
import type { Progress } from '../../progress';
import { isUsableIn } from '../../vocabulary/growth/wording';
import type { Subjects } from '../subjects';

/** Each subject's preferred label in one language, by the subject's number. Zeros where it has none. */
export interface SubjectVectors {
  vectors: Vectors;
  index: VectorIndex;
}

/** Other labels are left out: they would double the cost, and in trials found no more. */
export async function embedSubjects(
  { entries }: Subjects,
  language: string,
  embedder: Embedder,
  progress?: Progress,
): Promise<SubjectVectors> {
  const names = Array.from(
    entries.values(),
    ({ labels }) =>
      labels.find((label) => label.role === 'prefLabel' && isUsableIn(label, language))?.text ?? '',
  );
  const vectors = await embedder.embed(names, progress);
  return { vectors, index: new VectorIndex(vectors) };
}
