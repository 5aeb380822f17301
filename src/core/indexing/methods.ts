import { InputError } from '../errors';
import type { IndexingMethod } from './method';
import { classifier } from './methods/classifier';
import { kea } from './methods/kea';
import { labels } from './methods/labels';
import { maui } from './methods/maui';
import { ranker } from './methods/ranker';

export const INDEXING_METHODS: IndexingMethod[] = [ranker, labels, classifier, maui, kea];

export function indexingMethod(id: string): IndexingMethod {
  const method = INDEXING_METHODS.find((each) => each.id === id);
  if (!method) throw new InputError(`This version of Headword has no indexing method named “${id}”.`);
  return method;
}
