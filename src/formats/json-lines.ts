import { InputError } from '../core/errors.ts';
import type { DocumentFormat, Entry } from './format.ts';
import { parseJsonRecord } from './json-record.ts';
import { TOO_LONG } from './limits.ts';
import { readLines } from './text.ts';

const OPENS_WHOLE_JSON = /^(\[\s*\{|[[{]$)/;

export const jsonLines: DocumentFormat = {
  name: 'JSON Lines',
  extensions: ['jsonl', 'ndjson'],
  holds: 'records',
  async *read(source) {
    let names: string[] = [];

    function toEntry(json: string, line: number): Entry {
      try {
        const record = parseJsonRecord(json);
        const keys = [...record.keys()];
        if (keys.length !== names.length || keys.some((key, index) => key !== names[index])) names = keys;
        return { names, values: [...record.values()], line };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const advice = OPENS_WHOLE_JSON.test(json)
          ? ' JSON Lines has one whole object on each line, with no array around them.'
          : '';
        return { broken: error.message + advice, line };
      }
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
