import { Collection } from '../../core/keyphrases/collection';
import type { PhraseKey } from '../../core/keyphrases/phrases';
import { Lexicon } from '../../core/text/lexicon';
import type { Project } from '../../project/project';
import { stopListOf } from '../curation/stop-list';

let stemmer: Collection | undefined;

/** Keys are the same in every collection, so an empty one serves. */
export const keyOfPhrase = (phrase: string, language: string): PhraseKey =>
  (stemmer ??= new Collection([], new Lexicon())).keyOf(phrase, language);

let stopped = { list: '', keys: new Map<string, Set<PhraseKey>>() };

/** The keys of the project's stop list, in a language. */
export function blockedKeys(project: Project): (language: string) => ReadonlySet<PhraseKey> {
  const terms = stopListOf(project);
  const list = terms.join('\n');
  if (stopped.list !== list) stopped = { list, keys: new Map() };
  const { keys } = stopped;
  return (language) => {
    const found = keys.get(language) ?? new Set(terms.map((term) => keyOfPhrase(term, language)));
    keys.set(language, found);
    return found;
  };
}
