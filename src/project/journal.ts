import { InputError } from '../core/errors';
import type { Decision, Review } from './assignments';
import type { Patch } from './documents';
import type { PageRange } from './graphs';
import { Store } from './store';

export interface Entry {
  id: number;
  at: string;
  description: string;
  focus: string | null;
  undone: boolean;
}

/** What a command did to one store, with enough to do it again or to reverse it. */
export type Step =
  | ({ store: 'graph' } & PageRange)
  | { store: 'record'; kind: string; key: string; before: unknown; after: unknown };

type Swap<Value> = { before: Value; after: Value };

/** A change to corpora that is small enough for one transaction. Changes to documents are kept as parts. */
export type CorpusStep =
  | ({ store: 'corpus'; corpus: number } & Swap<{ name: string | null; description: string }>)
  | ({ store: 'distinct'; corpus: number } & Swap<string[][]>)
  | ({ store: 'stop-list' } & Swap<string[]>);

/** A change at the review desk. A candidate names the entry on its vocabulary's line that made it. */
export type ReviewStep = { vocabulary: number } & (
  | ({ store: 'decision'; document: number; concept: string } & Swap<Decision | null>)
  | ({ store: 'review'; document: number } & Swap<Review | null>)
  | { store: 'candidate'; concept: string; entry: number }
);

/** A vocabulary, a batch, or null for the corpora. */
type Line = number | { batch: number } | null;

const ON_LINE = 'vocabulary IS ? AND batch IS ?';
const keyOf = (line: Line): (number | null)[] =>
  typeof line === 'number' ? [line, null] : [null, line?.batch ?? null];

type Row = Omit<Entry, 'undone'> & { undone: number };

const SELECT = 'SELECT id, at, description, focus, undone FROM journal';
const UNSETTLED = `FROM journal CROSS JOIN journal_part AS part ON entry = id AND part.undone = 1 - journal.undone
  WHERE vocabulary IS NULL AND batch IS NULL`;
const fromRow = (row: Row): Entry => ({ ...row, undone: row.undone === 1 });

/** A person's commands. Each vocabulary and batch has its own line of them, so undo never reaches one that is out of sight. */
export class Journal extends Store {
  /** What could be redone is dropped. `perform` gets the entry's id. */
  record(
    line: Line,
    description: string,
    focus: string | null,
    perform: (entry: number) => Step[] | CorpusStep[] | ReviewStep[],
  ): Entry {
    this.sql(`DELETE FROM journal WHERE ${ON_LINE} AND undone = 1`).run(...keyOf(line));
    const at = new Date().toISOString();
    const id = Number(
      this.sql(
        "INSERT INTO journal (vocabulary, batch, at, description, focus, undone, steps) VALUES (?, ?, ?, ?, ?, 0, '[]')",
      ).run(...keyOf(line), at, description, focus).lastInsertRowid,
    );
    this.sql('UPDATE journal SET steps = ? WHERE id = ?').run(JSON.stringify(perform(id)), id);
    return { id, at, description, focus, undone: false };
  }

  toUndo(line: Line): Entry | null {
    return this.first(`${SELECT} WHERE ${ON_LINE} AND undone = 0 ORDER BY id DESC LIMIT 1`, ...keyOf(line));
  }

  toRedo(line: Line): Entry | null {
    return this.first(`${SELECT} WHERE ${ON_LINE} AND undone = 1 ORDER BY id LIMIT 1`, ...keyOf(line));
  }

  get(id: number): Entry | null {
    return this.first(`${SELECT} WHERE id = ?`, id);
  }

  steps<Kind = Step>(line: Line, id: number): Kind[] {
    const json = this.sql<string>(`SELECT steps FROM journal WHERE ${ON_LINE} AND id = ?`)
      .pluck()
      .get(...keyOf(line), id);
    if (json === undefined) throw new InputError('That change is no longer in the history.');
    return JSON.parse(json);
  }

  mark(id: number, undone: boolean): void {
    this.sql('UPDATE journal SET undone = ? WHERE id = ?').run(Number(undone), id);
  }

  describe(id: number, description: string): void {
    this.sql('UPDATE journal SET description = ? WHERE id = ?').run(description, id);
  }

  drop(id: number): void {
    this.sql('DELETE FROM journal WHERE id = ?').run(id);
  }

  forget(line: Line): void {
    this.sql(`DELETE FROM journal WHERE ${ON_LINE}`).run(...keyOf(line));
  }

  addPart(entry: number, patches: Patch[]): void {
    this.sql('INSERT INTO journal_part (entry, undone, patches) VALUES (?, 0, ?)').run(
      entry,
      JSON.stringify(patches),
    );
  }

  /** Parts that are done though their entry is undone, or the reverse. */
  unsettledParts(): number {
    return this.sql<number>(`SELECT count(*) ${UNSETTLED}`).pluck().get() ?? 0;
  }

  /** The next one: an undo goes backwards. */
  unsettledPart(): { number: number; focus: string; patches: Patch[] } | undefined {
    const part = this.sql<{ number: number; focus: string }>(
      `SELECT number, focus ${UNSETTLED} ORDER BY iif(journal.undone, -number, number) LIMIT 1`,
    ).get();
    const patches = this.sql('SELECT patches FROM journal_part WHERE number = ?').pluck();
    return part && { ...part, patches: JSON.parse(patches.get(part.number) as string) };
  }

  settlePart(number: number, patches: Patch[]): void {
    this.sql('UPDATE journal_part SET undone = 1 - undone, patches = ? WHERE number = ?').run(
      JSON.stringify(patches),
      number,
    );
  }

  /** Newest first. */
  page(line: Line, offset: number, limit: number): { total: number; rows: Entry[] } {
    return {
      total:
        this.sql<number>(`SELECT count(*) FROM journal WHERE ${ON_LINE}`)
          .pluck()
          .get(...keyOf(line)) ?? 0,
      rows: this.sql<Row>(`${SELECT} WHERE ${ON_LINE} ORDER BY undone DESC, id DESC LIMIT ? OFFSET ?`)
        .all(...keyOf(line), limit, offset)
        .map(fromRow),
    };
  }

  private first(query: string, ...keys: (number | null)[]): Entry | null {
    const row = this.sql<Row>(query).get(...keys);
    return row ? fromRow(row) : null;
  }
}
