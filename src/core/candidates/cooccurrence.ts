import { wholeOf, type CorpusDocument } from './corpus-document';
import type { Candidates } from './candidates';
import { matchInAnyLanguage } from './matchers';

export type Unit = 'document' | 'passage';

export const PASSAGE_WORDS = 200;
export const FEW_DOCUMENTS = 100;
const LONG_DOCUMENT = 2000;

/** A few long documents carry almost no evidence of which terms go together. */
export function chooseUnit(target: CorpusDocument[]): Unit {
  const lengths = Int32Array.from(target, ({ tokens }) => tokens.length).sort();
  return target.length < FEW_DOCUMENTS || lengths[lengths.length >> 1] > LONG_DOCUMENT
    ? 'passage'
    : 'document';
}

export function chooseMinDf(documents: number): number {
  return documents >= 20 ? 3 : documents >= 6 ? 2 : 1;
}

/** The target cut into the documents or passages in which presence is counted. */
export class Units {
  readonly count: number;
  private readonly candidates: Candidates;
  private readonly firstUnit: Int32Array;

  constructor(candidates: Candidates, unit: Unit) {
    const { target } = candidates;
    this.candidates = candidates;
    this.firstUnit = new Int32Array(target.length + 1);
    target.forEach(({ tokens }, d) => {
      const pieces = unit === 'passage' ? Math.max(1, Math.round(tokens.length / PASSAGE_WORDS)) : 1;
      this.firstUnit[d + 1] = this.firstUnit[d] + pieces;
    });
    this.count = this.firstUnit[target.length];
  }

  /** Each unit's distinct terms, under new numbers; a term numbered -1 is left out. */
  presence(numbers: Int32Array): { unitStarts: Int32Array; unitTerms: Int32Array } {
    const { size, term, document, from } = this.candidates.occurrences;
    const unitStarts = new Int32Array(this.count + 1);
    const unitTerms = new Int32Array(size);
    const lastUnit = new Int32Array(numbers.length).fill(-1);
    let filled = 0;
    for (let i = 0; i < size; i++) {
      const unit = this.unitAt(document[i], from[i]);
      if (numbers[term[i]] < 0 || lastUnit[term[i]] === unit) continue;
      lastUnit[term[i]] = unit;
      unitTerms[filled++] = numbers[term[i]];
      unitStarts[unit + 1]++;
    }
    for (let unit = 0; unit < this.count; unit++) unitStarts[unit + 1] += unitStarts[unit];
    return { unitStarts, unitTerms: unitTerms.slice(0, filled) };
  }

  holdingTerm(term: number): Int32Array {
    const { occurrences } = this.candidates;
    const units = occurrences.of(term).map((i) => this.unitAt(occurrences.document[i], occurrences.from[i]));
    return Int32Array.from(new Set(units));
  }

  /** For words that need not be candidates. */
  holdingLabels(labels: string[]): Int32Array[] {
    const match = matchInAnyLanguage(labels, this.candidates.lexicon);
    const units = labels.map(() => new Set<number>());
    this.candidates.target.forEach((document, d) => {
      for (const { label, from } of match(wholeOf(document))) units[label].add(this.unitAt(d, from));
    });
    return units.map((set) => Int32Array.from(set));
  }

  private unitAt(document: number, position: number): number {
    const first = this.firstUnit[document];
    const pieces = this.firstUnit[document + 1] - first;
    return pieces === 1
      ? first
      : first + Math.floor((position * pieces) / this.candidates.target[document].tokens.length);
  }
}
