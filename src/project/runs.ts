import { InputError } from '../core/errors';
import { Store } from './store';

export interface RunHeading<Settings> {
  id: number;
  name: string;
  savedAt: string;
  version: string;
  settings: Settings;
}

export interface RunDocuments {
  target: number[];
  context: number[];
}

const HEADING = 'id, name, saved_at AS savedAt, version, settings';

/** Saved runs. What their settings and results hold is the workbench's business. */
export class Runs extends Store {
  /** Newest first. */
  all<Settings>(): RunHeading<Settings>[] {
    const rows = this.sql<RunHeading<string>>(`SELECT ${HEADING} FROM run ORDER BY id DESC`).all();
    return rows.map((row) => ({ ...row, settings: JSON.parse(row.settings) }));
  }

  add<Settings>(
    run: Omit<RunHeading<Settings>, 'id'>,
    result: unknown,
    { target, context }: RunDocuments,
    stopList: string[],
  ): RunHeading<Settings> {
    const json = [run.settings, result, target, context, stopList].map((value) => JSON.stringify(value));
    const { lastInsertRowid } = this.sql(
      'INSERT INTO run (name, saved_at, version, settings, result, target, context, stop_list) VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
    ).run(run.name, run.savedAt, run.version, ...json);
    return { ...run, id: Number(lastInsertRowid) };
  }

  heading<Settings>(id: number): RunHeading<Settings> {
    const row = this.row<RunHeading<string>>(HEADING, id);
    return { ...row, settings: JSON.parse(row.settings) };
  }

  result<Result>(id: number): Result {
    return JSON.parse(this.row<{ result: string }>('result', id).result);
  }

  documents(id: number): RunDocuments {
    const { target, context } = this.row<Record<keyof RunDocuments, string>>('target, context', id);
    return { target: JSON.parse(target), context: JSON.parse(context) };
  }

  stopList(id: number): string[] {
    return JSON.parse(this.row<{ stop_list: string }>('stop_list', id).stop_list);
  }

  /** A result repeats its settings. */
  rewriteSettings(change: (json: string) => string): void {
    for (const [id, json] of this.sql<[number, string]>('SELECT id, settings FROM run').raw().all()) {
      const settings = change(json);
      if (settings === json) continue;
      this.sql(
        "UPDATE run SET settings = $settings, result = json_replace(result, '$.settings', json($settings)) WHERE id = $id",
      ).run({ id, settings });
    }
  }

  delete(id: number): void {
    this.sql('DELETE FROM run WHERE id = ?').run(id);
  }

  private row<Row>(columns: string, id: number): Row {
    const row = this.sql<Row>(`SELECT ${columns} FROM run WHERE id = ?`).get(id);
    if (!row) throw new InputError('That saved run is no longer in the project.');
    return row;
  }
}
