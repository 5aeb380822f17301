import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { InputError } from '../../core/errors';
import type { Source } from '../documents/format';
import { encodingFault } from './file-names';

const OPENING_BYTES = 16_384;

/** A file's first few thousand characters. Bytes that are not text are left for the reader to report. */
export async function readOpening(source: Source): Promise<string> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    for await (const chunk of source.bytes()) {
      chunks.push(chunk);
      if ((length += chunk.length) >= OPENING_BYTES) break;
    }
  } catch (error) {
    // What comes before the fault is still wanted, and reading it meets the fault again.
    if (length === 0) throw error;
  }
  const bytes = Buffer.concat(chunks).subarray(0, OPENING_BYTES);
  return new TextDecoder(getBOMEncoding(bytes) ?? source.encoding).decode(bytes);
}

/** The encoding that an XML file's declaration names. */
export async function declaredEncoding(source: Source): Promise<string | undefined> {
  for await (const chunk of source.bytes()) {
    const head = Buffer.from(chunk.subarray(0, 1024)).toString('latin1');
    const label = /^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)["']/.exec(head)?.[1];
    // A declaration that can be read a byte at a time is not in UTF-16, whatever it says.
    if (!label || /^utf-?16/i.test(label)) break;
    const fault = encodingFault(label);
    if (fault) throw new InputError(`Line 1: ${fault}`);
    return label;
  }
  return undefined;
}
