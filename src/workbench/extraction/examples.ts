import type { Collection } from '../../core/keyphrases/collection';
import type { KeyphraseExample } from '../../core/keyphrases/method';
import type { DocumentBrief } from '../../project/documents';
import type { Project } from '../../project/project';
import type { Progress } from '../../core/progress';
import { readCollection } from './collections';

export interface StoredKeyphraseExample extends KeyphraseExample {
  brief: DocumentBrief;
}

const hasWords = (keyword: string): boolean => /[\p{L}\p{N}]/u.test(keyword);

export const hasKeywords = ({ keywords }: DocumentBrief): boolean => keywords.some(hasWords);

/** Keywords with the same stems count once, as the first of them. */
export function goldOf(
  collection: Collection,
  { keywords, language }: DocumentBrief,
): KeyphraseExample['gold'] {
  const keyed = keywords.filter(hasWords).map((term) => [collection.keyOf(term, language), term] as const);
  const gold: KeyphraseExample['gold'] = new Map();
  for (const [key, term] of keyed) if (!gold.has(key)) gold.set(key, term);
  return gold;
}

/** The documents that have keywords. The collection is of all the documents, as it would be in extraction. */
export async function readExamples(
  project: Project,
  briefs: DocumentBrief[],
  progress: Progress,
): Promise<{ collection: Collection; examples: StoredKeyphraseExample[] }> {
  const { collection, documentOf } = await readCollection(project, briefs);
  const examples = briefs.filter(hasKeywords).map((brief, i, all) => {
    progress(i / all.length);
    return { brief, text: collection.textOf(documentOf(brief)), gold: goldOf(collection, brief) };
  });
  return { collection, examples };
}
