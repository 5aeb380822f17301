import { Store } from './store';

type SettingName =
  | 'analyser'
  | 'clearing-history'
  | 'past-edits'
  | 'stop-list'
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
}
