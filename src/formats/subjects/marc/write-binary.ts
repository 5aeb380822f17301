import { InputError } from '../../../core/errors';
import { isControlField, type MarcField, type MarcRecord } from '../../records/marc/marc-record';

const [MOST_IN_FIELD, MOST_IN_RECORD] = [9_999, 99_999];
const TRY_XML = 'MARCXML has no such limit.';

const digits = (number: number, width: number): string => String(number).padStart(width, '0');

function contentOf(field: MarcField): Buffer {
  const { tag, text, indicators, subfields } = field;
  if (!/^[\w ]{3}$/.test(tag) || subfields.some(([code, part]) => code.length !== 1 && code + part !== ''))
    throw new InputError(
      `It has a tag that is not three characters, or a subfield code that is not one. ${TRY_XML}`,
    );
  const parts = isControlField(field) ? [text] : [indicators, ...subfields.map((each) => each.join(''))];
  const content = parts.join('\x1f');
  if (content.includes('\x1d') || content.includes('\x1e'))
    throw new InputError('A field holds a character that MARC keeps for ending fields and records.');
  const bytes = Buffer.from(`${content}\x1e`);
  if (bytes.length > MOST_IN_FIELD)
    throw new InputError(`Its field ${tag} is longer than binary MARC’s 9,999 bytes. ${TRY_XML}`);
  return bytes;
}

/** ISO 2709, in UTF-8. */
export function recordAsBinary({ leader, fields }: MarcRecord): Buffer {
  const contents = fields.map(contentOf);
  let [directory, start] = ['', 0];
  contents.forEach(({ length }, at) => {
    directory += fields[at].tag + digits(length, 4) + digits(start, 5);
    start += length;
  });
  const base = leader.length + directory.length + 1;
  const length = base + start + 1;
  if (length > MOST_IN_RECORD)
    throw new InputError(`It is longer than binary MARC’s 99,999 bytes. ${TRY_XML}`);
  const head = digits(length, 5) + leader.slice(5, 12) + digits(base, 5) + leader.slice(17);
  return Buffer.concat([Buffer.from(`${head}${directory}\x1e`), ...contents, Buffer.from('\x1d')]);
}
