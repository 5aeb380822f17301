import type { Language } from '../word-form';
import { Dictionary } from './dictionary';
import { describeEnglish, type EnglishForm } from './english-form';
import { tagEnglish } from './tagger';
import { TaggingRules } from './tagging-rules';

export function english(): Language<EnglishForm> {
  const dictionary = new Dictionary();
  const rules = new TaggingRules();
  return {
    tag: 'en',
    elides: false,
    knows: (word) => dictionary.knows(word),
    describe: (text) => describeEnglish(text, dictionary),
    tagWords: (words, gaps, capitalsForced) => tagEnglish(words, gaps, capitalsForced, rules),
  };
}
