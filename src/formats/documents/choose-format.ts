import { DOCUMENT_FORMATS } from './index';
import type { DocumentFormat, Source } from './format';
import { readOpening } from '../files/opening';
import { FileError } from '../files/problem';

/** Where several formats share an extension, the file's opening decides. */
export async function chooseFormat(source: Source): Promise<DocumentFormat> {
  const formats = DOCUMENT_FORMATS.filter(({ extensions }) => extensions.includes(source.extension));
  if (formats.length === 1) return formats[0];
  const opening = await readOpening(source);
  const format =
    formats.find(({ recognises }) => recognises?.(opening)) ??
    formats.find(({ recognises }) => !recognises) ??
    formats.find(({ extensions }) => extensions[0] === source.extension);
  if (format || !opening.trim()) return format ?? formats[0];
  const names = formats.map(({ name }) => name).join(', ');
  throw new FileError(`The file is none of these: ${names}.`, { cause: 'other-type' });
}
