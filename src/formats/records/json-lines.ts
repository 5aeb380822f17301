import { TOO_LONG } from '../../core/limits';
import type { DocumentFormat, Entry } from '../documents/format';
import { jsonEntries } from './json-record';
import { readLines } from '../files/text';

const OPENS_WHOLE_JSON = /^(\[\s*\{|[[{]$)/;

export const jsonLines: DocumentFormat = {
  name: 'JSON Lines',
  extensions: ['jsonl', 'ndjson'],
  holds: 'records',
  async *read(source) {
    const parse = jsonEntries();

    function toEntry(json: string, line: number): Entry {
      const entry = parse(json, line);
      if ('broken' in entry && OPENS_WHOLE_JSON.test(json))
        entry.broken +=
          ' JSON Lines has one whole object on each line, with no array around them. Name this file .json.';
      return entry;
    }

    for await (const lines of readLines(source)) {
      const entries: Entry[] = [];
      for (const { text, number } of lines) {
        // Trimming also drops the byte-order marks that joining files leaves inside the result.
        const json = text?.trim();
        if (json === undefined) entries.push({ broken: `The line ${TOO_LONG}.`, line: number });
        else if (json) entries.push(toEntry(json, number));
      }
      yield entries;
    }
  },
};
