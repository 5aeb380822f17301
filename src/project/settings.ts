import { Store } from './store';

type SettingName =
  | 'analyser'
  | 'changing-process'
  | 'indexer'
  | 'past-edits'
  | 'stop-list'
  | 'text-edits'
  | 'unfinished-change'
  | 'analysis-incomplete'
  | 'selection-draft'
  | 'trend-draft'
  | 'unfinished-import';

export class Settings extends Store {
  get(name: SettingName): unknown {
    const value = this.sql<string>('SELECT value FROM setting WHERE name = ?').pluck().get(name);
    return value === undefined ? undefined : JSON.parse(value);
  }

  set(name: SettingName, value: unknown): void {
    this.sql('INSERT OR REPLACE INTO setting VALUES (?, ?)').run(name, JSON.stringify(value));
  }

  rewrite(change: (json: string) => string): void {
    for (const [name, json] of this.sql<[string, string]>('SELECT name, value FROM setting').raw().all())
      this.sql('UPDATE setting SET value = ? WHERE name = ?').run(change(json), name);
  }
}
