import { PASSAGE_WORDS } from '../../candidates/cooccurrence';
import type { Progress } from '../../progress';
import { mutualInformation } from '../../selection/information';
import { SAMPLE_PASSAGES, type Citation } from './proposal';
import type { Mention } from './statements';

/** G² for p < 0.01. */
const SIGNIFICANT = 6.63;
const LEAST_TOGETHER = 3;
/** An abstract stays whole. */
const LONGEST_WHOLE = 2 * PASSAGE_WORDS;

/** Two concepts that share units more often than by chance. `a` is in no more units than `b`. */
export interface Pairing {
  a: number;
  b: number;
  inA: number;
  inB: number;
  both: number;
  /** The documents that those units are in. */
  documents: number;
  /** How many times more often than by chance. */
  lift: number;
  /** Normalised pointwise mutual information, from 0 to 1. */
  closeness: number;
}

/** Which concepts occur in which documents or, for a long document, in which of its passages. */
export class Cooccurrence {
  hasPassages = false;
  private readonly documents: number[] = [];
  /** Each unit's concepts, with where each last occurs: three numbers a concept. */
  private readonly units: Int32Array[] = [];
  private readonly unitsOf: number[][];

  constructor(concepts: number) {
    this.unitsOf = Array.from({ length: concepts }, () => []);
  }

  add(document: number, words: number, mentions: Mention[]): void {
    const pieces = words > LONGEST_WHOLE ? Math.round(words / PASSAGE_WORDS) : 1;
    this.hasPassages ||= pieces > 1;
    const groups = Map.groupBy(mentions, ({ from }) => Math.floor((from * pieces) / words));
    for (let piece = 0; piece < pieces; piece++) {
      const distinct = [...new Map(groups.get(piece)?.map((mention) => [mention.id, mention])).values()];
      for (const { id } of distinct) this.unitsOf[id].push(this.units.length);
      this.units.push(Int32Array.from(distinct.flatMap(({ id, from, to }) => [id, from, to])));
      this.documents.push(document);
    }
  }

  frequency(concept: number): number {
    return this.unitsOf[concept].length;
  }

  *pairings(progress: Progress): Generator<Pairing> {
    const { units, unitsOf } = this;
    const size = units.length;
    const together = new Int32Array(unitsOf.length);
    // Counted once a document, so that one long text is not much evidence.
    const spread = new Int32Array(unitsOf.length);
    const lastDocument = new Int32Array(unitsOf.length);
    for (let a = 0; a < unitsOf.length; a++) {
      const inA = unitsOf[a].length;
      if (inA < LEAST_TOGETHER) continue;
      progress(a / unitsOf.length);
      const met: number[] = [];
      for (const unit of unitsOf[a])
        for (let i = 0; i < units[unit].length; i += 3) {
          const b = units[unit][i];
          if (together[b]++ === 0) met.push(b);
          if (lastDocument[b] !== this.documents[unit]) spread[b]++;
          lastDocument[b] = this.documents[unit];
        }
      for (const b of met) {
        const [both, inB, documents] = [together[b], unitsOf[b].length, spread[b]];
        together[b] = spread[b] = lastDocument[b] = 0;
        const lift = (both * size) / (inA * inB);
        if (documents < LEAST_TOGETHER || lift <= 1 || (inB - inA || b - a) <= 0) continue;
        if (2 * size * mutualInformation(both, inA, inB, size) < SIGNIFICANT) continue;
        yield { a, b, inA, inB, both, documents, lift, closeness: Math.log(lift) / Math.log(size / both) };
      }
    }
  }

  /** The places where the two stand nearest, from different documents. */
  cite(a: number, b: number): Citation[] {
    const inB = new Set(this.unitsOf[b]);
    const cited = this.unitsOf[a]
      .filter((unit) => inB.has(unit))
      .map((unit) => {
        const stretches = [a, b].map((id) => {
          const at = this.units[unit].findIndex((value, i) => i % 3 === 0 && value === id);
          return { from: this.units[unit][at + 1], to: this.units[unit][at + 2] };
        });
        return { document: this.documents[unit], stretches };
      });
    const distance = ({ stretches: [x, y] }: Citation): number => Math.abs(x.from - y.from);
    const seen = new Set<number>();
    return cited
      .sort((x, y) => distance(x) - distance(y))
      .filter(({ document }) => !seen.has(document) && seen.add(document))
      .slice(0, SAMPLE_PASSAGES);
  }
}
