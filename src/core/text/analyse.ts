import { findDefinitions } from './acronyms';
import type { Analysis } from './analysis';
import { Kind, kindAt } from './characters';
import { hideData } from './data-lines';
import type { Lexicon } from './lexicon';
import type { WordOffsets } from './split-words';
import { Gap, packToken } from './token';
import type { WordForm } from './word-form';
import { WordReader, type ReadText } from './word-reader';

/** Analyses documents, adding their words to one lexicon. */
export class Analyser {
  private readonly lexicon: Lexicon;

  constructor(lexicon: Lexicon) {
    this.lexicon = lexicon;
  }

  analyse(text: string, language: string): Analysis & WordOffsets {
    const reader = WordReader.for(language);
    const read = reader.read(text);
    const otherReadings = rejoinBrokenWords(read, reader);
    const forced = findForcedCapitals(text, read);
    const tags = reader.language.tagWords(read.words, read.gaps, forced);

    hideData(text, read, tags);

    const tokens = new Uint32Array(read.words.length);
    for (let i = 0; i < tokens.length; i++) {
      tokens[i] = packToken(this.idOf(read.words[i], language), tags[i], read.gaps[i], forced[i]);
    }
    return {
      tokens,
      definitions: findDefinitions(text, read, tags),
      otherReadings: otherReadings.map(([at, first, second]) => ({
        at,
        first: this.idOf(first, language),
        second: this.idOf(second, language),
      })),
      starts: read.starts,
      ends: read.ends,
    };
  }

  private idOf(form: WordForm, language: string): number {
    if (form.lexicon !== this.lexicon) {
      form.lexicon = this.lexicon;
      form.id = this.lexicon.add(language, form.text, form.lemma);
    }
    return form.id;
  }
}

/** Joins `irri-⏎gation` where the dictionary or the document has the whole word, and returns the readings not taken. */
function rejoinBrokenWords(read: ReadText, reader: WordReader): [number, WordForm, WordForm][] {
  const { words, gaps, afterLineHyphen } = read;
  if (afterLineHyphen.length === 0) return [];
  const inDocument = new Set(words.map((word) => word.lemma));
  const empty = reader.form('');
  const others: [number, WordForm, WordForm][] = [];
  for (const second of afterLineHyphen) {
    const at = second - 1;
    if (words[at].text === '') continue;
    const whole = reader.form(words[at].text + words[second].text);
    if (inDocument.has(whole.lemma) || reader.language.knows(whole.text.toLowerCase())) {
      others.push([at, words[at], words[second]]);
      [words[at], words[second], gaps[second]] = [whole, empty, Gap.Bound];
    } else {
      others.push([at, whole, empty]);
    }
  }
  return others;
}

/** Title case leaves these in lower case. An acronym or a number tells nothing either. */
const isSmallWord = (word: string): boolean =>
  word.length < 5 && (word.charCodeAt(0) < 0x61 ? word.length < 4 : SMALL_WORDS.has(word));
const SMALL_WORDS = new Set('a an and as at by for from in of on or the to via vs with'.split(' '));

/** Marks each sentence's first word, and all words of a sentence in title case or capitals. */
function findForcedCapitals(text: string, { words, gaps, starts }: ReadText): boolean[] {
  const forced = new Array<boolean>(words.length).fill(false);
  for (let start = 0, end = 1; start < words.length; start = end++) {
    while (end < words.length && gaps[end] !== Gap.Sentence) end++;
    let capitals = 0;
    let small = 0;
    for (let at = start + 1; at < end && capitals + end - at >= 3 * small; at++) {
      if (gaps[at] === Gap.Hyphen || isSmallWord(words[at].text)) continue;
      if (kindAt(text, starts[at]) === Kind.Upper) capitals++;
      else small++;
    }
    const heading = capitals > 0 && capitals >= 3 * small;
    // An acronym is written as it always is, unless its neighbours are in capitals too.
    const shouted = heading && words.slice(start, end).every((word) => word.text === word.text.toUpperCase());
    for (let at = start; at < (heading ? end : start + 1); at++)
      forced[at] = shouted || !/^\p{Lu}{2}/u.test(words[at].text);
  }
  return forced;
}
