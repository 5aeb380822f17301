import { basename } from 'node:path';
import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { quote } from '../wording';

/** An extension starts with a letter, so `Report v1.2` has none. */
const FILE_NAME = /^(.+?)(?:\.(?!gz$)([a-z][a-z0-9]{0,11}))?(?:\.gz)?$/is;

/** The extension is as `Source` has it. */
export function splitFileName(path: string): { name: string; extension: string } {
  const [, name = '', written = ''] = FILE_NAME.exec(basename(path)) ?? [];
  return { name, extension: written.toLowerCase() };
}

/** Why the encoding that a person named cannot be used, if it cannot. */
export function encodingFault(encoding: string | undefined): string | null {
  if (encoding === undefined || (normalizeEncoding(encoding) ?? 'replacement') !== 'replacement') return null;
  return `${quote(encoding)} is not a known encoding. Name one such as windows-1252, utf-16le or shift_jis.`;
}
