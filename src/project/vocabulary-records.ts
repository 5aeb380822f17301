import { Store } from './store';

/** What is known about a vocabulary outside its graph, such as warrant and triage decisions. Values are JSON. */
export class VocabularyRecords extends Store {
  get<Value>(vocabulary: number, kind: string, key: string): Value | null {
    const json = this.sql<string>(
      'SELECT value FROM vocabulary_record WHERE vocabulary = ? AND kind = ? AND key = ?',
    )
      .pluck()
      .get(vocabulary, kind, key);
    return json === undefined ? null : JSON.parse(json);
  }

  all<Value>(vocabulary: number, kind: string): Map<string, Value> {
    const rows = this.sql<[string, string]>(
      'SELECT key, value FROM vocabulary_record WHERE vocabulary = ? AND kind = ?',
    )
      .raw()
      .all(vocabulary, kind);
    return new Map(rows.map(([key, json]) => [key, JSON.parse(json)]));
  }

  keys(vocabulary: number, kind: string): string[] {
    return this.sql<string>('SELECT key FROM vocabulary_record WHERE vocabulary = ? AND kind = ?')
      .pluck()
      .all(vocabulary, kind);
  }

  /** Those of any kind whose key or value holds this text. */
  mentioning(vocabulary: number, text: string): { kind: string; key: string; json: string }[] {
    return this.sql<{ kind: string; key: string; json: string }>(
      'SELECT kind, key, value AS json FROM vocabulary_record WHERE vocabulary = ? AND instr(key || value, ?)',
    ).all(vocabulary, text);
  }

  /** Null removes the record. */
  set(vocabulary: number, kind: string, key: string, value: unknown): void {
    if (value === null)
      this.sql('DELETE FROM vocabulary_record WHERE vocabulary = ? AND kind = ? AND key = ?').run(
        vocabulary,
        kind,
        key,
      );
    else
      this.sql('INSERT OR REPLACE INTO vocabulary_record VALUES (?, ?, ?, ?)').run(
        vocabulary,
        kind,
        key,
        JSON.stringify(value),
      );
  }
}
