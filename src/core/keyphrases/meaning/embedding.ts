import { z } from 'zod';
import type { Embedder } from '../../meaning/embedder';
import { vectorAt, type Vectors } from '../../meaning/vectors';
import type { Progress } from '../../progress';
import type { LexiconPage } from '../../text/lexicon';
import type { Text } from '../phrases';
import { proseOf } from '../prose';

/** At 100, relevance would count for nothing. */
export const diversityOption = (share: number): z.ZodDefault<z.ZodInt> =>
  z.int().min(0).max(90).default(share).meta({ title: 'Diversity, in per cent' });

export async function embedTexts(
  texts: Text[],
  lexicon: LexiconPage,
  embedder: Embedder,
  progress: Progress,
): Promise<Float32Array[]> {
  const vectors = await embedder.embed(
    texts.map((text) => proseOf(text, lexicon)),
    progress,
  );
  return texts.map((_, i) => vectorAt(vectors, i));
}

/** The vectors of each list of phrases. They go to the model together, and are not kept in the project. */
export async function embedLists(
  lists: string[][],
  embedder: Embedder,
  progress: Progress,
): Promise<Vectors[]> {
  const { dimensions, values } = await embedder.embed(lists.flat(), progress, { keep: false });
  let end = 0;
  return lists.map(({ length: count }) => {
    return { count, dimensions, values: values.subarray(end, (end += count * dimensions)) };
  });
}
