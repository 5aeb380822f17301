import { ABSENT, KeyTable } from '../key-table';
import type { Progress } from '../progress';
import { candidatesOf, type CandidateOptions } from './patterns';
import type { PhraseKey, Text } from './phrases';

/** One text's terms, each with its count there. */
export interface CountedUnit {
  terms: Int32Array;
  counts: Int32Array;
  total: number;
}

/** How often each candidate occurs in each text. */
export class PhraseCounts {
  readonly units: CountedUnit[];
  /** Each term's count in all the texts. */
  readonly totals: number[] = [];
  readonly total: number;
  private readonly numbers = new KeyTable();

  constructor(texts: Text[], options: CandidateOptions, progress: Progress) {
    this.units = texts.map((text, i) => {
      progress(i / texts.length);
      const phrases = candidatesOf(text, options);
      const unit = {
        terms: new Int32Array(phrases.length),
        counts: new Int32Array(phrases.length),
        total: 0,
      };
      phrases.forEach(({ key, starts }, at) => {
        let term = this.termOf(key);
        if (term === ABSENT) this.numbers.set((key / 2 ** 32) | 0, key | 0, (term = this.totals.push(0) - 1));
        unit.terms[at] = term;
        unit.counts[at] = starts.length;
        unit.total += starts.length;
        this.totals[term] += starts.length;
      });
      return unit;
    });
    this.total = this.units.reduce((sum, { total }) => sum + total, 0);
  }

  /** `ABSENT` for a phrase that none of the texts has. */
  termOf(key: PhraseKey): number {
    return this.numbers.get((key / 2 ** 32) | 0, key | 0);
  }
}
