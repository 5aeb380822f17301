import type { DocumentRecord } from '../core/record';
import { Store } from './store';

/** Every corpus can be filtered on these. */
const STANDARD_FIELDS = ['id', 'language', 'year', 'date'];

type Indexed = DocumentRecord & { language: string };

function entriesOf({ language, date, keywords, subjects, fields }: Indexed): [name: string, value: string][] {
  const own = Object.entries(fields).filter(([name]) => !STANDARD_FIELDS.includes(name.toLowerCase()));
  const standard = { language, date: date ?? '', year: date?.slice(0, 4) ?? '', keywords, subjects };
  return [...Object.entries(standard), ...own].flatMap(([name, values]) =>
    [values]
      .flat()
      .filter(Boolean)
      .map((value): [string, string] => [name, value]),
  );
}

/** The index that filters use. */
export class Fields extends Store {
  add(corpus: number, document: number, record: DocumentRecord, language: string): void {
    this.update(corpus, document, null, { ...record, language });
  }

  /** Null for a document that is not in the corpus. */
  update(corpus: number, document: number, before: Indexed | null, after: Indexed | null): void {
    const remove = this.sql(
      'DELETE FROM field_value WHERE corpus = ? AND name = ? AND value = ? AND document = ?',
    );
    const insert = this.sql('INSERT OR IGNORE INTO field_value VALUES (?, ?, ?, ?)');
    const entries = after ? entriesOf(after) : [];
    if (before) {
      const kept = new Set(entries.map((entry) => entry.join('\0')));
      for (const entry of entriesOf(before))
        if (!kept.has(entry.join('\0'))) remove.run(corpus, ...entry, document);
    }
    for (const entry of entries) insert.run(corpus, ...entry, document);
  }

  /** The corpus's own fields, then the standard ones. */
  names(corpus: number): string[] {
    const next = this.sql<string>(
      'SELECT name FROM field_value WHERE corpus = ? AND name > ? ORDER BY name LIMIT 1',
    ).pluck();
    const names: string[] = [];
    for (let name = next.get(corpus, ''); name !== undefined; name = next.get(corpus, name)) {
      if (!STANDARD_FIELDS.includes(name)) names.push(name);
    }
    return [...names, ...STANDARD_FIELDS];
  }

  /** The names of these documents' own fields, in the order and the letter case first met. */
  writtenNames(numbers: number[]): string[] {
    const names = this.sql<string>(
      `SELECT field.key FROM json_each(?) AS chosen
       CROSS JOIN content ON document = chosen.value CROSS JOIN json_each(fields) AS field`,
    );
    const written = new Set(names.pluck().iterate(JSON.stringify(numbers)));
    return [...Map.groupBy(written, (name) => name.toLowerCase()).values()].map(([first]) => first);
  }

  /** Commonest first. */
  values(corpus: number, name: string): { value: string; documents: number }[] {
    return this.sql<{ value: string; documents: number }>(
      name === 'id'
        ? 'SELECT id AS value, 1 AS documents FROM document WHERE corpus = $corpus'
        : `SELECT value, count(*) AS documents FROM field_value WHERE corpus = $corpus AND name = $name
           GROUP BY value ORDER BY documents DESC, value`,
    ).all({ corpus, name });
  }

  /** Each value with its documents. */
  postings(corpus: number, name: string): { value: string; numbers: number[] }[] {
    return this.sql<[string, string]>(
      'SELECT value, json_group_array(document) FROM field_value WHERE corpus = ? AND name = ? GROUP BY value',
    )
      .raw()
      .all(corpus, name)
      .map(([value, numbers]) => ({ value, numbers: JSON.parse(numbers) }));
  }

  /** In the order asked for. A document with no title goes by its id. */
  partOfEach(numbers: number[], part: 'title' | 'date' | 'language' | 'words'): (string | number | null)[] {
    const title = "(SELECT iif(title = '', document.id, title) FROM content WHERE document = number)";
    const query = `SELECT json_group_array(${part === 'title' ? title : part})
                   FROM json_each(?) CROSS JOIN document ON number = value`;
    return JSON.parse(this.sql<string>(query).pluck().get(JSON.stringify(numbers)) ?? '[]');
  }

  documentsWith(corpus: number, name: string, value: string): number[] {
    return this.sql<number>(
      name === 'id'
        ? 'SELECT number FROM document WHERE corpus = $corpus AND id = $value'
        : 'SELECT document FROM field_value WHERE corpus = $corpus AND name = $name AND value = $value',
    )
      .pluck()
      .all({ corpus, name, value });
  }
}
