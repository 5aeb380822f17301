import { soughtTerms, type Query, type Term } from '../core/search/query';
import { indexable } from '../core/search/words';
import { Store } from './store';

/** What FTS5 should match. It has no bare NOT, so a query such as `-draft` is given as its opposite. */
interface Expression {
  match: string;
  isOpposite: boolean;
}

const MATCHES = 'SELECT json_group_array(rowid) FROM search(?)';
const TITLE_WEIGHT = 4;
/** BM25 takes a microsecond or two a document. Past this many, those that match by title simply come first. */
const MOST_SCORED = 10_000;
/** A form this many times rarer than its commonest, such as “learnings”, would win on rarity alone. */
const RARE_FORM = 10;

/** The full-text index of titles and texts. Triggers note what changes, and `Project.transaction` catches up. */
export class SearchIndex extends Store {
  /** All at once, since FTS5 writes out its buffer whenever another statement opens a savepoint. */
  catchUp(): void {
    const numbers = this.sql<number>('SELECT document FROM unindexed').pluck().all();
    if (numbers.length === 0) return;
    for (const number of numbers) this.sql('DELETE FROM search WHERE rowid = ?').run(BigInt(number));
    const read = this.sql<[string, string]>('SELECT title, text FROM content WHERE document = ?').raw();
    const insert = this.sql('INSERT INTO search (rowid, title, text) VALUES (?, ?, ?)');
    for (const number of numbers) {
      const content = read.get(number);
      if (content) insert.run(BigInt(number), ...content.map(indexable));
    }
    this.sql('DELETE FROM unindexed').run();
  }

  /** The words of deleted documents stay in the index until it is merged. */
  compact(): void {
    this.sql("INSERT INTO search (search) VALUES ('optimize')").run();
  }

  isBehind(): boolean {
    return this.sql('SELECT 1 FROM unindexed').get() !== undefined;
  }

  /** Those of `numbers` that match, in their order. */
  filter(numbers: number[], query: Query): number[] {
    const { match, isOpposite } = expressionOf(query, ({ last }) => last);
    const isFound = maskOf(this.numbers(MATCHES, match));
    return numbers.filter((number) => (isFound[number] === 1) !== isOpposite);
  }

  /** Orders documents that match, best first. Those without a score follow in their own order. */
  rank(numbers: number[], query: Query): number[] {
    const best = numbers.length > MOST_SCORED ? this.byTitle(query) : this.byScore(numbers, query);
    const isWaiting = maskOf(numbers);
    const first = best.filter((number) => isWaiting[number]);
    for (const number of first) isWaiting[number] = 0;
    return first.concat(numbers.filter((number) => isWaiting[number]));
  }

  private byTitle(query: Query): number[] {
    const { match, isOpposite } = expressionOf(query, ({ last }) => last);
    return isOpposite ? [] : this.numbers(MATCHES, `title: ${match}`);
  }

  private byScore(numbers: number[], query: Query): number[] {
    const sought = new Set(soughtTerms(query));
    const { match, isOpposite } = expressionOf(query, (term) =>
      sought.has(term) ? this.commonForms(term) : term.last,
    );
    // The plus keeps SQLite from running the search once for each number.
    const select = `SELECT json_group_array(rowid) FROM (
      SELECT rowid FROM search(?) WHERE +rowid IN (SELECT value FROM json_each(?))
      ORDER BY bm25(search, ${TITLE_WEIGHT}, 1), rowid)`;
    return isOpposite ? [] : this.numbers(select, match, JSON.stringify(numbers));
  }

  private commonForms(term: Term): string[] {
    if (term.last.length === 1) return term.last;
    const count = this.sql<number>('SELECT count(*) FROM search(?)').pluck();
    const counts = term.last.map((form) => count.get(phraseOf(term, form)) ?? 0);
    return term.last.filter((_, i) => counts[i] * RARE_FORM >= Math.max(...counts));
  }

  private numbers(select: string, ...values: string[]): number[] {
    return JSON.parse(
      this.sql<string>(select)
        .pluck()
        .get(...values) ?? '[]',
    );
  }
}

/** 1 at each of the numbers. It is several times quicker than a Set. */
export function maskOf(numbers: number[]): Uint8Array {
  const mask = new Uint8Array(numbers.reduce((most, number) => Math.max(most, number), 0) + 1);
  for (const number of numbers) mask[number] = 1;
  return mask;
}

/** Folded words hold only letters, digits and marks, so nothing that a person typed becomes syntax. */
const phraseOf = ({ lead, isPrefix }: Term, last: string): string =>
  `"${[...lead, last].join(' ')}"${isPrefix ? '*' : ''}`;

const opposite = ({ match, isOpposite }: Expression): Expression => ({ match, isOpposite: !isOpposite });

function expressionOf(query: Query, formsOf: (term: Term) => string[]): Expression {
  const of = (part: Query): Expression => expressionOf(part, formsOf);
  if ('not' in query) return opposite(of(query.not));
  if ('all' in query) return allOf(query.all.map(of));
  if ('any' in query) return opposite(allOf(query.any.map(of).map(opposite)));
  const phrases = formsOf(query).map((form) => phraseOf(query, form));
  return { match: `(${phrases.join(' OR ')})`, isOpposite: false };
}

function allOf(parts: Expression[]): Expression {
  const side = (isOpposite: boolean): string[] =>
    parts.filter((part) => part.isOpposite === isOpposite).map(({ match }) => match);
  const [wanted, unwanted] = [side(false).join(' AND '), side(true).join(' OR ')];
  if (!wanted) return { match: `(${unwanted})`, isOpposite: true };
  return { match: unwanted ? `((${wanted}) NOT (${unwanted}))` : `(${wanted})`, isOpposite: false };
}
