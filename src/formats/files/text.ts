import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { LIMITS } from '../../core/limits';
import { EncodingError, type Source } from '../documents/format';

type TextSource = Pick<Source, 'bytes' | 'encoding'>;

const BOM_BYTES = 3;
const LINES_AT_ONCE = 500;

/** A file's text in pieces, with its line endings as they are. */
export async function* decode(source: TextSource): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let head: Uint8Array = new Uint8Array();
  function toText(bytes: Uint8Array, stream: boolean): string {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? source.encoding ?? 'utf-8', { fatal: true });
    try {
      return decoder.decode(bytes, { stream });
    } catch {
      throw new EncodingError(
        `The file is not valid ${decoder.encoding.toUpperCase()} text. Name its encoding (for example windows-1252), or save it as UTF-8.`,
      );
    }
  }
  for await (const chunk of source.bytes()) {
    if (decoder) yield toText(chunk, true);
    else if ((head = Buffer.concat([head, chunk])).length >= BOM_BYTES) yield toText(head, true);
  }
  yield toText(decoder ? new Uint8Array() : head, false);
}

/** A file's text in pieces, with every line ending as `\n`. */
export async function* readText(source: TextSource): AsyncGenerator<string> {
  let length = 0;
  let controls = 0;
  let afterReturn = false;
  for await (const piece of decode(source)) {
    if (!piece) continue;
    length += piece.length;
    // A stray NUL is common in text taken from PDFs. Many mean binary data, or UTF-16 read as bytes.
    // eslint-disable-next-line no-control-regex
    if (piece.includes('\0')) controls += piece.length - piece.replace(/[\0-\x08\x0e-\x1f]+/g, '').length;
    if (controls > 1 && controls > length / 20) {
      throw new EncodingError(
        'The file is full of NUL characters, so it is not plain text. If it is UTF-16, name its encoding (utf-16le), or save it as UTF-8.',
      );
    }
    const text: string = afterReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
    afterReturn = text.endsWith('\r');
    yield text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
  }
}

export interface Line {
  number: number;
  /** Null where the line is past the limit of a record's length. */
  text: string | null;
}

/** A file's lines, a few at a time. Where reading fails, the unfinished last line is dropped. */
export async function* readLines(source: TextSource): AsyncGenerator<Line[]> {
  let number = 1;
  /** The start of the current line, or null while the rest of an overlong one is skipped. */
  let start: string | null = '';
  for await (const piece of readText(source)) {
    let lines: Line[] = [];
    const parts = piece.split('\n');
    for (let index = 0; index < parts.length; index++) {
      if (start !== null) start += parts[index];
      if (start !== null && start.length > LIMITS.recordLength) {
        lines.push({ number, text: null });
        start = null;
      }
      if (index === parts.length - 1) break;
      if (start !== null) lines.push({ number, text: start });
      number++;
      start = '';
      if (lines.length >= LINES_AT_ONCE) {
        yield lines;
        lines = [];
      }
    }
    yield lines;
  }
  if (start) yield [{ number, text: start }];
}
