import { isUtf8 } from 'node:buffer';
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { InputError } from '../../../core/errors';
import { LIMITS, TOO_LONG } from '../../../core/limits';
import type { DocumentFormat, Entry } from '../../documents/format';
import { CUT_SHORT } from '../named-values';
import { marcEntries } from './marc-entries';
import { fieldOf, type MarcRecord } from './marc-record';
import { recordAsXml } from './write-xml';

const [END_OF_RECORD, END_OF_FIELD] = ['\x1d', '\x1e'];
const LEADER = 24;
/** A leader, and a directory with each field's tag, length and position. */
// eslint-disable-next-line no-control-regex
const OPENING = /^[\d ]{5}[^\x1e]{19}((?:[\w ]{3}\d{9})+)\x1e/;
/** What tools leave around records: line ends, padding, a byte-order mark or an end-of-file mark. */
// eslint-disable-next-line no-control-regex
const FILLER = /^[\0\r\n \x1a\xef\xbb\xbf]+/;
const NAME_ENCODING = 'If the file is in another encoding, name it (for example windows-1252).';

/** Here a string has a character for each byte. */
type Decode = (bytes: string) => string;
type Warn = (warning: string) => void;

function splitFields(record: string, warn: Warn): [tag: string, bytes: string][] {
  const [head, directory] = OPENING.exec(record) ?? [];
  if (!head) throw new InputError('The record has no MARC leader and directory, or they are damaged.');
  const data = record.slice(head.length);
  const fields = (directory.match(/.{12}/g) ?? []).map((entry) => {
    const [length, start] = [Number(entry.slice(3, 7)), Number(entry.slice(7))];
    const isAtField = start === 0 || data[start - 1] === END_OF_FIELD;
    const isRight = isAtField && data.indexOf(END_OF_FIELD, start) === start + length - 1;
    return { tag: entry.slice(0, 3), start, bytes: data.slice(start, start + length - 1), isRight };
  });
  const found = data.split(END_OF_FIELD).slice(0, -1);
  if (found.length !== fields.length)
    throw new InputError(
      `The record is damaged: its directory lists ${fields.length} field(s), but it has ${found.length}.`,
    );
  if (fields.every(({ isRight }) => isRight)) return fields.map(({ tag, bytes }) => [tag, bytes]);
  // Lengths go wrong when characters are counted for bytes, or a text editor changes the file.
  warn("A record's lengths are wrong, so its fields were found by the marks that end them.");
  return fields.sort((a, b) => a.start - b.start).map(({ tag }, at) => [tag, found[at]]);
}

function chooseDecoder(bytes: Buffer, encoding: string | undefined, marc8: Decode, warn: Warn): Decode {
  const saysUtf8 = bytes[9] === 0x61;
  const decoder = (label: string): Decode => {
    const textDecoder = new TextDecoder(label);
    return (field) => textDecoder.decode(Buffer.from(field, 'latin1'));
  };
  if (isUtf8(bytes)) {
    if (saysUtf8) return decoder('utf-8');
    if (bytes.every((byte) => byte < 0x80)) return marc8;
    warn("A record's leader says MARC-8, but its text is UTF-8, and was read so.");
    return decoder('utf-8');
  }
  if (encoding && new TextDecoder(encoding).encoding !== 'utf-8') return decoder(encoding);
  if (saysUtf8) throw new InputError(`The record's leader says UTF-8, but its text is not. ${NAME_ENCODING}`);
  return marc8;
}

/** One record, with the mark that ends it. */
export function parseBinary(
  bytes: Buffer,
  encoding: string | undefined,
  marc8: Decode,
  warn: Warn,
): MarcRecord {
  const record = bytes.toString('latin1', 0, bytes.length - 1);
  const split = splitFields(record, warn);
  const decode = chooseDecoder(bytes, encoding, marc8, warn);
  const texts = split.map(([, field]) => decode(field));
  if (decode === marc8 && texts.some((text) => /\ufffd|\s\p{M}/u.test(text)))
    warn(`A record has characters that are not MARC-8. ${NAME_ENCODING}`);
  return { leader: record.slice(0, LEADER), fields: split.map(([tag], at) => fieldOf(tag, texts[at])) };
}

/** ISO 2709. The packages for it trust its lengths, and so misread a damaged record in silence. */
export const marcBinary: DocumentFormat = {
  name: 'MARC 21',
  extensions: ['mrc', 'marc', 'txt'],
  holds: 'records',
  recognises: (opening) => OPENING.test(opening),
  async *read(source) {
    const { decodeMarc8 } = await import('./marc8');
    /** The file has no lines, so a record's number stands for one. */
    let line = 0;

    function toEntries(piece: string): Entry[] {
      const record = piece.replace(FILLER, '');
      if (!record) return [];
      line++;
      const warnings: Entry[] = [];
      const warn: Warn = (warning) => void warnings.push({ warning, line });
      const bytes = Buffer.from(record + END_OF_RECORD, 'latin1');
      try {
        const marc = parseBinary(bytes, source.encoding, decodeMarc8, warn);
        // An encoding that a person named is not kept, so the record is kept as it was understood.
        const original = source.encoding && !isUtf8(bytes) ? Buffer.from(recordAsXml(marc)) : bytes;
        // A copy, since a small buffer is a view of a shared one, all of which would be sent to the pool.
        return [...warnings, ...marcEntries(marc, new Uint8Array(original), line)];
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return [{ broken: error.message, line }];
      }
    }

    let rest = '';
    for await (const chunk of source.bytes()) {
      const pieces = Buffer.from(chunk).toString('latin1').split(END_OF_RECORD);
      pieces[0] = rest + pieces[0];
      rest = pieces.pop() ?? '';
      yield pieces.flatMap(toEntries);
      if (rest.length > LIMITS.recordLength) throw new InputError(`A record ${TOO_LONG}.`);
    }
    if (!rest.replace(FILLER, '')) return;
    if (line === 0 && !/^\d{5}/.test(rest))
      throw new InputError(
        'The file is not binary MARC. Name it .xml if it is MARCXML, or .mrk if it is text from MarcEdit.',
      );
    yield [{ broken: CUT_SHORT, line: line + 1 }];
  },
};
