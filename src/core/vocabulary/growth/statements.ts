import type { CorpusDocument } from '../../candidates/corpus-document';
import type { LexiconPage } from '../../text/lexicon';
import {
  continuesCompound,
  endsPhrase,
  fitsNounPhrase,
  Gap,
  gapOf,
  isNoun,
  Tag,
  tagOf,
  wordOf,
} from '../../text/token';
import { PREPOSITION } from './heads';
import { lemmasOf } from './wording';

/** A term or concept, by its number, at token positions. */
export interface Mention {
  id: number;
  from: number;
  to: number;
}

/** The id of another name that is none of the mentions. */
export const NO_ID = -1;

/** The text says that `subject` is a kind of `object`, or another name for it. */
export interface Statement {
  type: 'kind' | 'alias';
  subject: Mention;
  object: Mention;
  cue: string;
}

interface Cues<Cue> {
  /** Y such as X1, X2 and X3. */
  examples: Cue[];
  /** X1, X2 and other Y. */
  others: Cue[];
  /** X is a Y. */
  definitions: Cue[];
  aliases: Cue[];
  conjunctions: Cue[];
}

/** After Hearst (1992). Longer cues come before those that they start or end with. */
const CUES: Record<string, Cues<string> | undefined> = {
  en: {
    examples: [
      'such as',
      'including',
      'especially',
      'particularly',
      'notably',
      'e.g.',
      'for example',
      'like',
    ],
    others: ['and other', 'or other'],
    definitions: [
      'is a type of',
      'is a kind of',
      'is a form of',
      'are a type of',
      'are a class of',
      'is a',
      'is an',
    ],
    aliases: ['also known as', 'also called', 'also referred to as', 'also termed', 'a.k.a.', 'aka'],
    conjunctions: ['and', 'or'],
  },
  fr: {
    examples: ['tels que', 'telles que', 'notamment', 'en particulier'],
    others: ["et d'autres", 'et autres', 'ou autres'],
    definitions: ['est un type de', 'est une sorte de', 'est une forme de'],
    aliases: ['aussi appelé', 'également appelé'],
    conjunctions: ['et', 'ou'],
  },
  de: {
    examples: ['wie zum Beispiel', 'wie etwa', 'wie z. B.', 'insbesondere', 'wie'],
    others: ['und andere', 'oder andere'],
    definitions: ['ist eine Art von', 'ist eine Form der', 'ist eine Form von'],
    aliases: ['auch bekannt als'],
    conjunctions: ['und', 'oder'],
  },
  es: {
    examples: ['tales como', 'especialmente', 'en particular'],
    others: ['y otros', 'y otras', 'u otros', 'u otras'],
    definitions: ['es un tipo de', 'es una forma de'],
    aliases: ['también llamado', 'también conocido como'],
    conjunctions: ['y', 'o'],
  },
};

const LONGEST_LIST = 8;

interface Cue {
  text: string;
  lemmas: string[];
}

const read = new Map<string, Cues<Cue>>();

function cuesFor(language: string): Cues<Cue> | undefined {
  const cues = CUES[language];
  if (!cues || read.has(language)) return read.get(language);
  const entries = Object.entries(cues) as [string, string[]][];
  const asCue = (text: string): Cue => ({ text, lemmas: lemmasOf(text, language) });
  read.set(language, Object.fromEntries(entries.map(([kind, texts]) => [kind, texts.map(asCue)])) as never);
  return read.get(language);
}

/** What a document says in so many words about these mentions, which must not overlap. */
export function findStatements(
  { tokens, language }: CorpusDocument,
  mentions: Mention[],
  { texts, lemmas }: LexiconPage,
): Statement[] {
  const cues = cuesFor(language);
  if (!cues) return [];
  const tag = (at: number): Tag => tagOf(tokens[at]);
  const inSentence = (at: number): boolean => at < tokens.length && gapOf(tokens[at]) !== Gap.Sentence;
  const inPhrase = (at: number): boolean => at > 0 && at < tokens.length && !endsPhrase(gapOf(tokens[at]));
  const standsAt = (cue: Cue, at: number): boolean =>
    at > 0 && cue.lemmas.every((lemma, i) => inSentence(at + i) && lemmas[wordOf(tokens[at + i])] === lemma);
  const cueFrom = (list: Cue[], at: number): Cue | undefined => list.find((cue) => standsAt(cue, at));
  const cueUpTo = (list: Cue[], at: number): Cue | undefined =>
    list.find((cue) => standsAt(cue, at - cue.lemmas.length));
  const starting = (at: number): Mention | undefined => mentions[firstWhere(mentions, at, 'from')];
  const ending = (at: number): Mention | undefined => mentions[firstWhere(mentions, at, 'to')];
  // `Peat` is not what `peat extraction` or `peat of the uplands` is about.
  const isHead = ({ to }: Mention): boolean =>
    !inPhrase(to) || !(isNoun(tag(to)) || tag(to) === Tag.Link || continuesCompound(gapOf(tokens[to])));
  const isUnmodified = ({ from }: Mention): boolean =>
    !inPhrase(from) || !fitsNounPhrase(tag(from - 1)) || tag(from - 1) === Tag.Untagged;
  // In `languages with rich morphology, such as Finnish`, the examples are not of the nearest noun.
  const takesExamples = ({ from, to }: Mention): boolean => {
    const last = wordOf(tokens[to - 1]);
    if (language !== 'en' || texts[last].toLowerCase() !== lemmas[last].toLowerCase()) return true;
    let start = from;
    while (inPhrase(start) && (fitsNounPhrase(tag(start - 1)) || tag(start - 1) === Tag.Article)) start--;
    return !inPhrase(start) || !PREPOSITION.test(lemmas[wordOf(tokens[start - 1])]);
  };
  const pastArticle = (at: number): number => (inSentence(at) && tag(at) === Tag.Article ? at + 1 : at);

  const phraseFrom = (from: number): Mention | undefined => {
    const mention = starting(from);
    if (mention && isHead(mention)) return mention;
    if (!inSentence(from) || !fitsNounPhrase(tag(from))) return undefined;
    const phrase = { id: NO_ID, from, to: from + 1 };
    while (inPhrase(phrase.to) && fitsNounPhrase(tag(phrase.to))) phrase.to++;
    return isNoun(tag(phrase.to - 1)) && isHead(phrase) ? phrase : undefined;
  };

  /** What follows a comma is an item only if a conjunction goes on to close the list. */
  const listFrom = (start: number): Mention[] => {
    const items: (Mention | undefined)[] = [];
    for (let at = pastArticle(start), isLast = false; inSentence(at) && items.length < LONGEST_LIST;) {
      const mention = starting(at);
      items.push(mention && isHead(mention) ? mention : undefined);
      if (isLast) return items.filter((item) => item !== undefined);
      if (!mention && !fitsNounPhrase(tag(at))) break;
      at = mention?.to ?? at + 1;
      while (inPhrase(at) && fitsNounPhrase(tag(at))) at++;
      isLast = cueFrom(cues.conjunctions, at) !== undefined;
      if (!isLast && inPhrase(at)) break;
      at = pastArticle(isLast ? at + 1 : at);
    }
    return items[0] ? [items[0]] : [];
  };

  const statements: Statement[] = [];
  const state = (type: Statement['type'], subject: Mention, object: Mention, { text }: Cue): void => {
    if (subject.id !== object.id) statements.push({ type, subject, object, cue: text });
  };
  for (const mention of mentions) {
    const example = cueFrom(cues.examples, mention.to);
    if (example && takesExamples(mention))
      for (const item of listFrom(mention.to + example.lemmas.length)) state('kind', item, mention, example);

    const alias = cueFrom(cues.aliases, mention.to);
    const other = alias && phraseFrom(pastArticle(mention.to + alias.lemmas.length));
    if (alias && other && isUnmodified(mention)) state('alias', other, mention, alias);

    if (!isHead(mention) || !inPhrase(mention.from)) continue;
    let start = mention.from;
    while (inPhrase(start) && tag(start - 1) === Tag.Adjective && !cueUpTo(cues.others, start)) start--;
    const closing = cueUpTo(cues.others, start);
    for (
      let item = closing && ending(start - closing.lemmas.length);
      closing && item && isUnmodified(item);
    ) {
      state('kind', item, mention, closing);
      item = gapOf(tokens[item.from]) === Gap.Punctuation ? ending(item.from) : undefined;
    }
    const definition = cueUpTo(cues.definitions, start);
    const defined = definition && ending(start - definition.lemmas.length);
    if (!definition || !defined) continue;
    const opening = inPhrase(defined.from) && tag(defined.from - 1) === Tag.Article ? 1 : 0;
    if (!inPhrase(defined.from - opening)) state('kind', defined, mention, definition);
  }
  return statements;
}

/** The index of the mention that starts or ends at a position, or -1. */
function firstWhere(mentions: Mention[], at: number, end: 'from' | 'to'): number {
  let [low, high] = [0, mentions.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (mentions[middle][end] < at) low = middle + 1;
    else high = middle;
  }
  return mentions[low]?.[end] === at ? low : -1;
}
