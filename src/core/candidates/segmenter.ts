import type { LabelMatch } from '../text/label-matcher';
import { isContentWord, isNounOrUntagged, wordOf } from '../text/token';
import { Compounds } from './compounds';
import type { CorpusDocument, Span } from './corpus-document';
import { ABSENT, KeyTable } from '../key-table';
import { EMPTY_KEY, extendHigh, extendLow, joinKeys, type TermKey } from './term-key';
import type { WordKeys } from './word-keys';

/** Every piece costs the same, less the log of its count: the fewest pieces win, and then the commonest. */
const PIECE_COST = 100;
const NO_TERM = -1;
/** A table value is twice (term + 1), plus one where a longer term starts with this key. */
const CONTINUES = 1;

export type OccurrenceVisitor = (term: number, from: number, to: number) => void;

/** Divides text among terms so that each word counts for one term at most, and never for a fragment of it. */
export class Segmenter {
  private readonly keys: WordKeys;
  private readonly compounds: Compounds;
  private readonly table = new KeyTable();
  private readonly costs: Float32Array;
  private cheapest = new Float64Array(0);
  private chosenTerm = new Int32Array(0);
  private chosenEnd = new Int32Array(0);

  constructor(keys: WordKeys, terms: number) {
    this.keys = keys;
    this.compounds = new Compounds(keys);
    this.costs = new Float32Array(terms).fill(PIECE_COST - 1);
  }

  addTerm(term: number, key: TermKey, count: number): void {
    this.costs[term] = PIECE_COST - 1 - Math.log(count);
    this.setTerm(key, term);
  }

  removeTerm(key: TermKey): void {
    this.setTerm(key, NO_TERM);
  }

  /** Lets the search run on through these words, in whatever way they are spaced or hyphenated. */
  addPath({ document, from, to }: Span): void {
    this.keys.enter(document);
    for (let i = from, key = EMPTY_KEY; i < to - 1; i++) {
      key = joinKeys(key, this.keys.keyOfWord(wordOf(document.tokens[i])));
      this.table.set(key.high, key.low, Math.max(0, this.table.get(key.high, key.low)) | CONTINUES);
    }
  }

  /** `supplied` are further occurrences to choose from, in order, with terms for labels. */
  segment(document: CorpusDocument, supplied: LabelMatch[], visit: OccurrenceVisitor): void {
    const { compounds } = this;
    compounds.read(document);
    if (compounds.count >= this.cheapest.length) {
      this.cheapest = new Float64Array(2 * compounds.count + 1);
      this.chosenTerm = new Int32Array(this.cheapest.length);
      this.chosenEnd = new Int32Array(this.cheapest.length);
    }
    this.choosePieces(supplied);
    const { start, count } = compounds;
    for (let c = 0; c < count; c++) {
      if (this.chosenTerm[c] === NO_TERM) continue;
      const to = this.chosenEnd[c];
      visit(this.chosenTerm[c], start[c], to);
      while (start[c + 1] < to) c++;
    }
  }

  /** Finds, from the end backwards, the cheapest way to divide the rest of the document. */
  private choosePieces(supplied: LabelMatch[]): void {
    const { compounds, table, costs, cheapest, chosenTerm, chosenEnd } = this;
    const { count, start, joins, high, low, length } = compounds;
    let match = supplied.length - 1;
    cheapest[count] = 0;
    for (let first = count - 1; first >= 0; first--) {
      let best = cheapest[first + 1] + PIECE_COST;
      let bestTerm = NO_TERM;
      let bestEnd = 0;

      let keyHigh = high[first];
      let keyLow = low[first];
      // A phrase's own tags are not asked for again, which makes up for the tagger's slips.
      for (let last = first; isContentWord(compounds.tagAt(first));) {
        const entry = table.get(keyHigh, keyLow);
        if (entry === ABSENT) break;
        const term = (entry >> 1) - 1;
        const tag = compounds.tagAt(last);
        const whole = start[last + 1] - start[first] > 1 ? isContentWord(tag) : isNounOrUntagged(tag);
        if (term !== NO_TERM && whole && cheapest[last + 1] + costs[term] <= best) {
          best = cheapest[last + 1] + costs[term];
          bestTerm = term;
          bestEnd = start[last + 1];
        }
        if (!(entry & CONTINUES) || !joins[++last]) break;
        keyHigh = extendHigh(keyHigh, high[last], length[last]);
        keyLow = extendLow(keyLow, low[last], length[last]);
      }

      for (; match >= 0 && supplied[match].from >= start[first]; match--) {
        const { label: term, from, to } = supplied[match];
        if (from > start[first]) continue;
        let next = first + 1;
        while (start[next] < to) next++;
        // A label may open a compound (`peat-based`), unless a term covers more of it.
        const cost = cheapest[next] + (start[next] > to ? PIECE_COST - (to - from) / 1000 : costs[term]);
        if (cost > best) continue;
        best = cost;
        bestTerm = term;
        bestEnd = to;
      }

      cheapest[first] = best;
      chosenTerm[first] = bestTerm;
      chosenEnd[first] = bestEnd;
    }
  }

  private setTerm({ high, low }: TermKey, term: number): void {
    this.table.set(high, low, (2 * (term + 1)) | (Math.max(0, this.table.get(high, low)) & CONTINUES));
  }
}
