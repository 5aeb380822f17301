import { ABSENT, KeyTable, scramble } from '../key-table';
import type { Progress } from '../progress';
import { continuesPhrase, isContentWord, isNoun, isNounOrUntagged, Tag, tagOf, wordOf } from '../text/token';
import { countWords, hasTags, type CorpusDocument, type Span } from './corpus-document';
import { Neighbours, Phrase } from './phrase';
import { PhraseSpans, Shape } from './phrase-spans';
import { KEY_STRIDE, type WordKeys } from './word-keys';

/** A noun before this many more is no modifier, but an item in a list that has no commas. */
const NOUNS_IN_A_LIST = 6;

export interface PhraseSources {
  nounPhrases: boolean;
  /** Documents without tags are mined whichever source is chosen. */
  mined: boolean;
}

/** Statistics on every run of words that occurs often enough in the target. */
export class PhraseStatistics {
  readonly phrases: Phrase[] = [];
  private readonly table = new KeyTable();
  private readonly keys: WordKeys;
  private readonly sources: PhraseSources;

  constructor(keys: WordKeys, sources: PhraseSources) {
    this.keys = keys;
    this.sources = sources;
  }

  /** Runs that occur fewer than `least` times may be left out. */
  gather(target: CorpusDocument[], least: number, progress: Progress): void {
    const spans = new PhraseSpans(this.keys);
    // Most runs occur once. A first pass counts into a byte for each hash, so that they need no record.
    const sketch = new Uint8ClampedArray(2 ** Math.min(28, Math.ceil(Math.log2(2 * countWords(target) + 2))));
    const mask = sketch.length - 1;
    target.forEach((document, d) => {
      progress(d / target.length / 3);
      spans.find(document, this.mines(document));
      const { count, high, low } = spans;
      for (let i = 0; i < count; i++) sketch[scramble(high[i], low[i]) & mask]++;
    });
    target.forEach((document, d) => {
      progress((1 + (2 * d) / target.length) / 3);
      spans.find(document, this.mines(document));
      const { count, high, low, scratch } = spans;
      for (let i = 0; i < count; i++) scratch[i] = sketch[scramble(high[i], low[i]) & mask];
      spans.keepFrom(Math.min(least, 255));
      this.record(document, d, spans);
    });
  }

  /** How often these words occur, or 0 if too seldom to be recorded. */
  countOf(span: Span): number {
    this.keys.enter(span.document);
    const { high, low } = this.keys.keyOfTokens(span.document.tokens, span.from, span.to);
    return this.phrases[this.table.get(high, low)]?.count ?? 0;
  }

  private mines(document: CorpusDocument): boolean {
    return this.sources.mined || !hasTags(document);
  }

  private record(document: CorpusDocument, number: number, spans: PhraseSpans): void {
    const { table, phrases } = this;
    const { count, from, to, high, low, shape, scratch: found } = spans;
    table.getAll(high, low, count, found);
    for (let i = 0; i < count; i++) {
      if (found[i] === ABSENT) found[i] = table.get(high[i], low[i]);
      if (found[i] === ABSENT)
        table.set(high[i], low[i], (found[i] = phrases.push(new Phrase(high[i], low[i], document)) - 1));
    }
    // On its own, this loop fetches many records at once.
    for (let i = 0; i < count; i++) phrases[found[i]].count++;

    const { tokens } = document;
    const mining = this.mines(document);
    for (let i = 0; i < count; i++) {
      const phrase = phrases[found[i]];
      phrase.documents += +(phrase.lastDocument !== number);
      phrase.lastDocument = number;
      phrase.solid += +(shape[i] === Shape.Solid);
      if (to[i] - from[i] > phrase.to - phrase.from)
        Object.assign(phrase, { document, from: from[i], to: to[i] });
      if (this.sources.nounPhrases && endsNounPhrase(tokens, to[i], shape[i])) {
        if (!mining || !holdsVerb(tokens, from[i], to[i])) phrase.heads++;
      }
      if (mining && isNounOrUntagged(tagOf(tokens[to[i] - 1]))) {
        phrase.neighbours ??= [new Neighbours(), new Neighbours()];
        phrase.neighbours[0].vote(
          continuesPhrase(tokens, from[i]) ? this.asNeighbour(tokens[from[i] - 1]) : 0,
        );
        phrase.neighbours[1].vote(continuesPhrase(tokens, to[i]) ? this.asNeighbour(tokens[to[i]]) : 0);
      }
    }
  }

  private asNeighbour(token: number): number {
    return isContentWord(tagOf(token)) ? this.keys.table[KEY_STRIDE * wordOf(token) + 1] : 0;
  }
}

function endsNounPhrase(tokens: Uint32Array, to: number, shape: number): boolean {
  if (!isNoun(tagOf(tokens[to - 1]))) return false;
  // `State of the art` is whole even before `methods`.
  if (shape === Shape.Linked) return true;
  let end = to;
  while (end - to < NOUNS_IN_A_LIST && continuesPhrase(tokens, end) && isNoun(tagOf(tokens[end]))) end++;
  return end === to || (shape === Shape.Solid && end - to === NOUNS_IN_A_LIST);
}

function holdsVerb(tokens: Uint32Array, from: number, to: number): boolean {
  for (let i = from; i < to; i++)
    if (tagOf(tokens[i]) === Tag.Verb || tagOf(tokens[i]) === Tag.Adverb) return true;
  return false;
}
