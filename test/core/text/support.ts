import { Analyser } from '../../../src/core/text/analyse';
import { Lexicon } from '../../../src/core/text/lexicon';
import { gapOf, tagOf, wordOf } from '../../../src/core/text/token';

export function analysed(text: string, language = 'en') {
  const lexicon = new Lexicon();
  const analysis = new Analyser(lexicon).analyse(text, language);
  const tokens = [...analysis.tokens];
  return {
    ...analysis,
    lexicon,
    words: tokens.map((token) => lexicon.texts[wordOf(token)]),
    lemmas: tokens.map((token) => lexicon.lemmas[wordOf(token)]),
    tags: tokens.map(tagOf),
    gaps: tokens.map(gapOf),
    quote: (from: number, to: number) => text.slice(analysis.starts[from], analysis.ends[to - 1]),
  };
}
