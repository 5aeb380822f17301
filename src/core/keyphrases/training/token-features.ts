import { scramble } from '../../key-table';
import type { SparseMatrix } from '../../learning/sparse';
import { looksLikeAcronym } from '../../text/characters';
import type { LexiconPage } from '../../text/lexicon';
import { capitalsForced, continuesPhrase, Gap, gapOf, isContentWord, tagOf, wordOf } from '../../text/token';
import { hashStem, keyOf, type PhraseKey, type Text } from '../phrases';
import { B, I, O } from './tags';
import type { Holdings, UseOf } from './uses';

/** Features are hashed to this many places. */
export const HASHED_FEATURES = 2 ** 17;

/** The tag of what lies past a clause's edge. */
const EDGE = 16;

const joinsNext = ({ tokens }: Text, at: number): boolean =>
  at >= 0 &&
  continuesPhrase(tokens, at + 1) &&
  isContentWord(tagOf(tokens[at])) &&
  isContentWord(tagOf(tokens[at + 1]));

/** A text's words and pairs of words, and those of them that are within its keyphrases. */
export function partsOf(text: Text, tags: Uint8Array): Holdings {
  const phrases = new Set<PhraseKey>();
  const keywords = new Set<PhraseKey>();
  const add = (key: PhraseKey, isTagged: boolean): void => {
    phrases.add(key);
    if (isTagged) keywords.add(key);
  };
  tags.forEach((tag, at) => {
    add(keyOf(text.hashes, at, at + 1), tag !== O);
    if (joinsNext(text, at)) add(keyOf(text.hashes, at, at + 2), tag === B || tag === I);
  });
  return { phrases, keywords };
}

/** 0, 1, 2, 3–4, 5–8 and so on. */
const octave = (count: number): number => (count === 0 ? 0 : 33 - Math.clz32(count - 1));

/** In octaves or steps, what a word or a pair of words is to its text and to the training documents. */
interface Standing {
  count: number;
  first: number;
  rarity: number;
  /** How often it was in a keyphrase, of the times that it was in a text. */
  keyness: number;
}

const NO_PAIR: Standing = { count: 0, first: 0, rarity: 0, keyness: 0 };

export interface Knowledge {
  lexicon: LexiconPage;
  useOf: UseOf;
  documents: number;
}

/** Gives the features of a sentence's tokens. `own` is as for `UseOf`. */
export function tokenFeatures(
  text: Text,
  { lexicon, useOf, documents }: Knowledge,
  own?: ReadonlySet<PhraseKey>,
): (from: number, to: number) => SparseMatrix {
  const { tokens, hashes } = text;
  const standings = new Map<PhraseKey, Standing>();
  const meet = (from: number, to: number): Standing => {
    const key = keyOf(hashes, from, to);
    let standing = standings.get(key);
    if (!standing) {
      const { inText, asKeyword } = useOf(key, own);
      const first = from < text.titleEnd ? 0 : 1 + octave(Math.floor(from / 16));
      const rarity = Math.round(Math.log2((documents + 1) / (inText + 1)));
      const keyness = inText === 0 ? 0 : 1 + Math.floor(8 * Math.sqrt((asKeyword + 0.3) / (inText + 2)));
      standings.set(key, (standing = { count: 0, first, rarity, keyness }));
    }
    standing.count++;
    return standing;
  };
  const words = Array.from(tokens, (_, at) => meet(at, at + 1));
  const pairs = Array.from(tokens, (_, at) => (joinsNext(text, at) ? meet(at, at + 2) : NO_PAIR));
  for (const standing of standings.values()) standing.count = octave(standing.count);
  const size = octave(Math.floor(tokens.length / 128));
  const joins = (at: number): boolean => at > 0 && continuesPhrase(tokens, at);

  const cuesOf = (at: number): number[] => {
    const token = tokens[at];
    const written = lexicon.texts[wordOf(token)];
    const isCapital = /^\p{Lu}/u.test(written) && !capitalsForced(token);
    const shape = looksLikeAcronym(written) ? 3 : /\d/.test(written) ? 2 : Number(isCapital);
    const tag = tagOf(token);
    const before = joins(at) ? tagOf(tokens[at - 1]) : EDGE;
    const after = joins(at + 1) ? tagOf(tokens[at + 1]) : EDGE;
    const earlier = before !== EDGE && joins(at - 1) ? tagOf(tokens[at - 2]) : EDGE;
    const later = after !== EDGE && joins(at + 2) ? tagOf(tokens[at + 2]) : EDGE;
    const gaps = 8 * gapOf(token) + (at + 1 < tokens.length ? gapOf(tokens[at + 1]) : Gap.Sentence);
    const [word, left, right] = [words[at], pairs[at - 1] ?? NO_PAIR, pairs[at]];
    const both = (a: number, b: number, c = 0): number => (a << 16) | (b << 8) | c;
    return [
      0,
      hashes[at],
      before === EDGE ? 0 : hashes[at - 1],
      after === EDGE ? 0 : hashes[at + 1],
      hashStem(written.slice(-3).toLowerCase()),
      both(shape, Math.min(written.length, 4)),
      both(shape, before, after),
      both(tag, gaps),
      both(before, tag),
      both(tag, after),
      both(before, tag, after),
      both(earlier, before, tag),
      both(tag, after, later),
      both(word.count, size),
      both(word.count, word.rarity),
      both(word.first, tag),
      both(word.keyness, tag),
      both(word.keyness, word.count),
      both(left.count, word.count),
      both(right.count, word.count),
      both(left.count, left.keyness),
      both(right.count, right.keyness),
      both(left.count, left.first),
      both(right.count, right.first),
      both(left.rarity, right.rarity),
      both(left.count, right.count, size),
    ];
  };

  return (from, to) => {
    const starts = new Int32Array(to - from + 1);
    const places: number[] = [];
    for (let at = from; at < to; at++) {
      const cues = cuesOf(at);
      for (let kind = 0; kind < cues.length; kind++)
        places.push(scramble(Math.imul(kind + 1, 0x9e3779b1), cues[kind]) & (HASHED_FEATURES - 1));
      starts[at - from + 1] = places.length;
    }
    return { starts, indices: new Int32Array(places), values: new Float32Array(places.length).fill(1) };
  };
}
