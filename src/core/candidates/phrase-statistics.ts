import type { Progress } from '../progress';
import { isContentWord, isNoun, isNounOrUntagged, Tag } from '../text/token';
import { Compounds } from './compounds';
import type { CorpusDocument, Span } from './corpus-document';
import { ABSENT, KeyTable, scramble } from '../key-table';
import { visitSpans } from './phrase-spans';
import { extendHigh, extendLow, type TermKey } from './term-key';
import type { WordKeys } from './word-keys';

export interface PhraseSources {
  nounPhrases: boolean;
  /** Documents without tags are mined whichever source is chosen. */
  mined: boolean;
}

/** Boyer and Moore's majority vote: the lead is at least how far one neighbour outnumbers all others. */
class Neighbours {
  private leader = 0;
  private margin = 0;

  /** 0 stands for punctuation or a stop word, which ends a phrase properly. */
  vote(neighbour: number): void {
    if (this.margin === 0) this.leader = neighbour;
    this.margin += neighbour === this.leader ? 1 : -1;
  }

  get lead(): number {
    return this.leader === 0 ? 0 : this.margin;
  }
}

/** How a run of words behaves in the target, counting its occurrences inside longer runs too. */
export class Phrase implements TermKey, Span {
  high: number;
  low: number;
  length = 0;
  /** Its occurrence in the most words. */
  document: CorpusDocument;
  from = 0;
  to = 0;

  count = 0;
  documents = 0;
  lastDocument = -1;
  /** Occurrences as one word, one hyphenated compound or an acronym. */
  solid = 0;
  /** Occurrences at the end of a noun phrase. */
  heads = 0;
  /** For each way to cut it in two, the two parts. Null while it has only been seen solid. */
  cuts: [Phrase | undefined, Phrase | undefined][] | null = null;
  shape: 'compound' | 'modified' | 'linked' = 'compound';
  tagged = true;
  /** Set once it has been seen where phrases are mined. */
  neighbours: [before: Neighbours, after: Neighbours] | null = null;

  constructor(high: number, low: number, document: CorpusDocument) {
    this.high = high;
    this.low = low;
    this.document = document;
  }
}

export const hasTags = (document: CorpusDocument): boolean => document.language === 'en';

/** Gathers statistics on every run of words that occurs `least` times or more. */
export function gatherPhrases(
  target: CorpusDocument[],
  keys: WordKeys,
  sources: PhraseSources,
  least: number,
  progress: Progress,
): Phrase[] {
  const compounds = new Compounds(keys);
  const mines = (document: CorpusDocument): boolean => sources.mined || !hasTags(document);

  // Most runs occur once. A first pass counts into a byte for each hash, so that they need no record.
  const words = target.reduce((sum, { tokens }) => sum + tokens.length, 0);
  const sketch = new Uint8ClampedArray(2 ** Math.min(28, Math.ceil(Math.log2(2 * words + 2))));
  const mask = sketch.length - 1;
  const mark = (_first: number, _last: number, high: number, low: number): void => {
    sketch[scramble(high, low) & mask]++;
  };
  target.forEach((document, d) => {
    progress(d / target.length / 3);
    compounds.read(document);
    visitSpans(compounds, mines(document), mark);
  });

  const tally = new Tally(compounds, sources);
  const threshold = Math.min(least, 255);
  const record = (first: number, last: number, high: number, low: number, link: number): void => {
    if (sketch[scramble(high, low) & mask] >= threshold) tally.record(first, last, high, low, link);
  };
  target.forEach((document, d) => {
    progress((1 + (2 * d) / target.length) / 3);
    tally.begin(document, d, mines(document));
    visitSpans(compounds, mines(document), record);
  });
  return tally.phrases;
}

class Tally {
  readonly phrases: Phrase[] = [];
  private readonly table = new KeyTable();
  private readonly compounds: Compounds;
  private readonly sources: PhraseSources;
  private document: CorpusDocument = {
    language: '',
    tokens: new Uint32Array(),
    definitions: [],
    otherReadings: [],
  };
  private number = 0;
  private mining = false;

  constructor(compounds: Compounds, sources: PhraseSources) {
    this.compounds = compounds;
    this.sources = sources;
  }

  begin(document: CorpusDocument, number: number, mining: boolean): void {
    this.compounds.read(document);
    this.document = document;
    this.number = number;
    this.mining = mining;
  }

  record(first: number, last: number, high: number, low: number, link: number): void {
    const { compounds, phrases } = this;
    let index = this.table.get(high, low);
    if (index === ABSENT)
      this.table.set(high, low, (index = phrases.push(new Phrase(high, low, this.document)) - 1));
    const phrase = phrases[index];

    phrase.count++;
    if (phrase.lastDocument !== this.number) phrase.documents++;
    phrase.lastDocument = this.number;
    if (compounds.start[last + 1] - compounds.start[first] > phrase.to - phrase.from)
      this.keepExample(phrase, first, last);
    if (first === last) phrase.solid++;
    else if (phrase.cuts === null) this.cut(phrase, first, last, link);
    if (this.sources.nounPhrases && this.endsNounPhrase(first, last, link)) phrase.heads++;
    if (this.mining && isNounOrUntagged(compounds.tagAt(last))) {
      phrase.neighbours ??= [new Neighbours(), new Neighbours()];
      phrase.neighbours[0].vote(this.neighbour(first - 1, first));
      phrase.neighbours[1].vote(this.neighbour(last + 1, last + 1));
    }
  }

  private keepExample(phrase: Phrase, first: number, last: number): void {
    phrase.document = this.document;
    phrase.from = this.compounds.start[first];
    phrase.to = this.compounds.start[last + 1];
    phrase.length = 0;
    for (let c = first; c <= last; c++) phrase.length += this.compounds.length[c];
  }

  private endsNounPhrase(first: number, last: number, link: number): boolean {
    const { compounds } = this;
    if (!isNoun(compounds.tagAt(last))) return false;
    for (let c = first; this.mining && c < last; c++) {
      if (compounds.tagAt(c) === Tag.Verb || compounds.tagAt(c) === Tag.Adverb) return false;
    }
    // `State of the art` is whole even before `methods`.
    return link >= 0 || !compounds.joins[last + 1] || !isNoun(compounds.tagAt(last + 1));
  }

  private neighbour(compound: number, gapBefore: number): number {
    const { compounds } = this;
    return compounds.joins[gapBefore] && isContentWord(compounds.tagAt(compound))
      ? compounds.low[compound]
      : 0;
  }

  private cut(phrase: Phrase, first: number, last: number, link: number): void {
    const opening = this.compounds.tagAt(first);
    phrase.tagged = hasTags(this.document);
    phrase.shape = link >= 0 ? 'linked' : isNounOrUntagged(opening) ? 'compound' : 'modified';
    phrase.cuts = [];
    for (let end = first; end < last; end++) {
      if (!isContentWord(this.compounds.tagAt(end))) continue;
      let start = end + 1;
      while (!isContentWord(this.compounds.tagAt(start))) start++;
      phrase.cuts.push([this.find(first, end), this.find(start, last)]);
    }
  }

  private find(first: number, last: number): Phrase | undefined {
    let high = 0;
    let low = 0;
    for (let c = first; c <= last; c++) {
      high = extendHigh(high, this.compounds.high[c], this.compounds.length[c]);
      low = extendLow(low, this.compounds.low[c], this.compounds.length[c]);
    }
    const index = this.table.get(high, low);
    return index === ABSENT ? undefined : this.phrases[index];
  }
}
