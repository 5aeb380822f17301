import { LIMITS } from '../../../core/limits';
import type { DocumentFormat, Entry } from '../../documents/format';
import { readLines } from '../../files/text';
import { oversized } from '../named-values';
import { marcEntries } from './marc-entries';
import { fieldOf, type MarcField, type MarcRecord } from './marc-record';

const FIELD_LINE = /^\ufeff?=(\w{3}) {0,2}/;
const LEADER_LINE = /^\ufeff?=(LDR|000)/i;

function toField(line: string, expand: (text: string) => string): MarcField {
  const [opening = '', tag = ''] = FIELD_LINE.exec(line) ?? [];
  const content = line.slice(opening.length).replaceAll('\n', ' ');
  // A backslash stands for a blank in control fields and indicators.
  if (tag.startsWith('00')) return fieldOf(tag, expand(content.replaceAll('\\', ' ')));
  const marked = content.replace(/^[^$]*/, (indicators) => indicators.replaceAll('\\', ' '));
  return fieldOf(tag, expand(marked.replaceAll('$', '\x1f')));
}

/** From a line for each field. */
export function parseMarcEdit(lines: string[], expand: (text: string) => string): MarcRecord {
  const leader = LEADER_LINE.test(lines[0]) ? lines[0].replace(FIELD_LINE, '').replaceAll('\\', ' ') : '';
  return { leader, fields: lines.slice(leader ? 1 : 0).map((text) => toField(text, expand)) };
}

export const marcEdit: DocumentFormat = {
  name: 'MarcEdit',
  extensions: ['mrk', 'mrk8', 'txt'],
  holds: 'records',
  recognises: (opening) => /^=LDR {1,2}.{20,}\s+^=\d{3} /im.test(opening),
  async *read(source) {
    const { expandMnemonics } = await import('./mnemonics');
    let record: { lines: string[]; line: number; length: number } | undefined;

    function finish(): Entry[] {
      if (!record) return [];
      const { lines, line, length } = record;
      const refusal = oversized(length, lines.length, line);
      if (refusal) return refusal;
      const marc = parseMarcEdit(lines, expandMnemonics);
      if (marc.fields.length === 0) return [{ broken: 'The record has no MARC fields.', line }];
      return marcEntries(marc, new TextEncoder().encode(`${lines.join('\n')}\n`), line);
    }

    let isAfterGap = true;
    for await (const lines of readLines(source)) {
      const entries: Entry[] = [];
      for (const { text, number } of lines) {
        const isField = FIELD_LINE.test(text ?? '');
        // Where a leader is missing, a second 001 after an empty line shows the next record.
        const lacksLeader = isAfterGap && text?.startsWith('=001') && (record?.lines.length ?? 0) > 1;
        if (isField && (!record || lacksLeader || LEADER_LINE.test(text ?? ''))) {
          entries.push(...finish());
          record = { lines: [], line: number, length: 0 };
        }
        const continues = !isField && !isAfterGap;
        isAfterGap = !isField && (isAfterGap || !text?.trim());
        if (!record || (record.length += text?.length ?? Infinity) > LIMITS.recordLength) continue;
        if (record.lines.length > LIMITS.recordParts) continue;
        if (isField) record.lines.push(text ?? '');
        else if (continues && !isAfterGap) record.lines[record.lines.length - 1] += `\n${text}`;
      }
      yield entries;
    }
    yield finish();
  },
};
