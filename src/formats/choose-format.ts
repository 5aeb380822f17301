import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { InputError } from '../core/errors.ts';
import { DOCUMENT_FORMATS } from './document-formats.ts';
import type { DocumentFormat, Source } from './format.ts';

const OPENING_BYTES = 16_384;

/** Where several formats share an extension, the file's opening decides. */
export async function chooseFormat(source: Source): Promise<DocumentFormat> {
  const formats = DOCUMENT_FORMATS.filter(({ extensions }) => extensions.includes(source.extension));
  if (formats.length === 1) return formats[0];
  const opening = await readOpening(source);
  const format =
    formats.find(({ recognises }) => recognises?.(opening)) ??
    formats.find(({ extensions, recognises }) => !recognises || extensions[0] === source.extension);
  if (format) return format;
  throw new InputError(`The file is none of these: ${formats.map(({ name }) => name).join(', ')}.`);
}

/** Bytes that are not text are left for the reader to report. */
async function readOpening(source: Source): Promise<string> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of source.bytes()) {
    chunks.push(chunk);
    if ((length += chunk.length) >= OPENING_BYTES) break;
  }
  const bytes = Buffer.concat(chunks).subarray(0, OPENING_BYTES);
  return new TextDecoder(getBOMEncoding(bytes) ?? source.encoding).decode(bytes);
}
