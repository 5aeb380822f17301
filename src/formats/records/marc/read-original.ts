import { SaxesParser } from '@rubensworks/saxes';
import { Entities } from '../../vocabulary/rdf/xml-entities';
import { parseXml } from '../xml-records';
import { marcBinary, parseBinary } from './binary';
import type { MarcRecord } from './marc-record';
import { decodeMarc8 } from './marc8';
import { marcEdit, parseMarcEdit } from './marcedit';
import { marcXml, parseMarcXml } from './marcxml';
import { expandMnemonics } from './mnemonics';

export const isMarcFormat = (name: string): boolean =>
  [marcBinary, marcEdit, marcXml].some((format) => format.name === name);

/** A record that one of the three readers kept. Its first character tells its form. */
export function readOriginal(original: Uint8Array, warn: (warning: string) => void): MarcRecord {
  const bytes = Buffer.from(original);
  const text = bytes.toString();
  if (text.startsWith('<')) return parseMarcXml(parseXml(text, new SaxesParser(), new Entities()));
  if (/^\ufeff?=/.test(text))
    return parseMarcEdit(text.slice(0, -1).split(/\n(?=\ufeff?=\w{3})/), expandMnemonics);
  return parseBinary(bytes, undefined, decodeMarc8, warn);
}
