import type { LabelMatch } from '../text/label-matcher';
import { continuesCompound, gapOf, isContentWord, isNounOrUntagged, tagOf, wordOf } from '../text/token';
import type { Span } from './corpus-document';
import { KeyCursor } from './key-cursor';
import { Follower, followerAt, NO_TERM, termOfEntry, type TermTable } from './term-table';
import { KEY_STRIDE, NOT_CACHED, type WordKeys } from './word-keys';

/** The worth of making one piece out of two words. It outweighs any term's own worth, so the fewest pieces win. */
const JOINED_WORD = 10_000;
/** A term is worth more the commoner it is, which settles ties between divisions. */
export const worthOfCount = (count: number): number => 100 + Math.round(100 * Math.log(count));

/**
 * Divides text among terms so that each word counts for one term at most, and never for a fragment of it.
 * After `divide`, the first `count` places of `term`, `from` and `to` hold the occurrences.
 */
export class Segmenter {
  count = 0;
  term: Int32Array = new Int32Array(1024);
  from: Int32Array = new Int32Array(1024);
  to: Int32Array = new Int32Array(1024);
  private joined: Int32Array = new Int32Array(1024);
  private readonly keys: WordKeys;
  private readonly table: TermTable;
  private readonly worth: Uint16Array;
  private readonly cursor: KeyCursor;
  private readonly best: number[] = [];

  /** The table must not change after this. */
  constructor(keys: WordKeys, table: TermTable, worth: Uint16Array) {
    this.keys = keys;
    this.table = table;
    this.worth = worth;
    this.cursor = new KeyCursor(keys);
    keys.clearCached();
  }

  /** `supplied` are further occurrences within the span to choose from, in order, with terms for labels. */
  divide({ document, from, to }: Span, supplied: LabelMatch[]): void {
    // No term may run on past the span.
    const tokens = to < document.tokens.length ? document.tokens.subarray(0, to) : document.tokens;
    const words = this.keys.table;
    this.keys.enter(document);
    this.keys.prefetch(tokens, from, to);
    this.count = 0;
    // Matches from `group` on overlap one another, as far as `reach`.
    let group = 0;
    let reach = 0;
    let match = 0;
    let nextSupplied = supplied.length > 0 ? supplied[0].from : to;
    for (let i = from; i < to; i++) {
      const token = tokens[i];
      const content = isContentWord(tagOf(token));
      if ((!content && i < nextSupplied) || continuesCompound(gapOf(token))) continue;
      if (i >= reach) {
        if (this.count - group > 1) this.keepBest(group);
        group = this.count;
      }
      if (i >= nextSupplied) {
        for (; match < supplied.length && supplied[match].from <= i; match++) {
          if (supplied[match].from === i) reach = Math.max(reach, this.addSupplied(tokens, supplied[match]));
        }
        nextSupplied = match < supplied.length ? supplied[match].from : to;
        if (!content) continue;
      }

      // Most words stand alone, and for them the entry cached beside their key is the whole answer.
      const entry = words[KEY_STRIDE * wordOf(token) + 3];
      if (entry === NOT_CACHED || (entry | Follower.SameCompound) & followerAt(tokens, i + 1)) {
        reach = Math.max(reach, this.addTermsAt(tokens, i));
      } else {
        // Added and taken back, which is quicker than a branch that cannot be predicted.
        this.add(termOfEntry(entry), i, i + 1, 0);
        this.count -= +(termOfEntry(entry) === NO_TERM) | +!isNounOrUntagged(tagOf(token));
      }
    }
    if (this.count - group > 1) this.keepBest(group);
  }

  /** Adds every term that starts here, and returns where the longest ends. */
  private addTermsAt(tokens: Uint32Array, start: number): number {
    const { cursor, table } = this;
    const words = this.keys.table;
    cursor.startAt(start);
    cursor.takeCompound(tokens);
    const alone = cursor.end === start + 1;
    const cached = KEY_STRIDE * wordOf(tokens[start]) + 3;
    let entry =
      alone && words[cached] !== NOT_CACHED ? words[cached] : table.entryOf(cursor.high, cursor.low);
    if (alone) words[cached] = entry;

    let reach = 0;
    for (let joined = 0; entry !== 0; joined++) {
      // A phrase's tags are not asked for again, which makes up for the tagger's slips.
      const tag = tagOf(tokens[cursor.end - 1]);
      if (
        termOfEntry(entry) !== NO_TERM &&
        (cursor.end > start + 1 ? isContentWord(tag) : isNounOrUntagged(tag))
      ) {
        this.add(termOfEntry(entry), start, (reach = cursor.end), joined);
      }
      if ((entry & followerAt(tokens, cursor.end)) === 0) break;
      cursor.takeCompound(tokens);
      entry = table.entryOf(cursor.high, cursor.low);
    }
    return reach;
  }

  private addSupplied(tokens: Uint32Array, { label: term, from, to }: LabelMatch): number {
    let joined = 0;
    for (let i = from + 1; i < to; i++) if (!continuesCompound(gapOf(tokens[i]))) joined++;
    // A label may open a compound (`peat-based`), unless a term covers more of it.
    const partial = to < tokens.length && continuesCompound(gapOf(tokens[to]));
    this.add(term, from, to, partial ? -1 - joined : joined);
    return to;
  }

  private add(term: number, from: number, to: number, joined: number): void {
    const at = this.count++;
    if (at === this.term.length) this.grow();
    this.term[at] = term;
    this.from[at] = from;
    this.to[at] = to;
    this.joined[at] = joined;
  }

  /** Of the matches from `first` on, keeps those that are worth most together and do not overlap. */
  private keepBest(first: number): void {
    const { count, term, from, to, joined, worth, best } = this;
    while (best.length <= count - first) best.push(0);
    best[count - first] = 0;
    for (let m = count - 1; m >= first; m--) {
      let after = m + 1;
      while (after < count && from[after] < to[m]) after++;
      const own =
        joined[m] < 0
          ? JOINED_WORD * (-1 - joined[m]) + to[m] - from[m]
          : JOINED_WORD * joined[m] + worth[term[m]];
      const taken = own + best[after - first];
      // From here on, `joined` says whether to take this match.
      joined[m] = +(taken >= best[m + 1 - first]);
      best[m - first] = Math.max(taken, best[m + 1 - first]);
    }
    let kept = first;
    for (let m = first, end = 0; m < count; m++) {
      if (from[m] < end || !joined[m]) continue;
      term[kept] = term[m];
      from[kept] = from[m];
      end = to[kept++] = to[m];
    }
    this.count = kept;
  }

  private grow(): void {
    for (const column of ['term', 'from', 'to', 'joined'] as const) {
      const longer = new Int32Array(2 * this[column].length);
      longer.set(this[column]);
      this[column] = longer;
    }
  }
}
