import type { Language } from '../word-form';
import { describeEnglish, type EnglishForm } from './english-form';
import { tagEnglish } from './tagger';
import { Wink } from './wink';

export function english(): Language<EnglishForm> {
  const wink = new Wink();
  return {
    tag: 'en',
    elides: false,
    knows: (word) => wink.knows(word),
    describe: (text) => describeEnglish(text, wink),
    tagWords: (words, gaps, capitalsForced) => tagEnglish(words, gaps, capitalsForced, wink),
  };
}
