import { zipSync } from 'fflate';
import mammoth from 'mammoth';
import { InputError } from '../../core/errors';
import { joinChunks } from '../files/bytes';
import type { Entry, Source } from '../documents/format';
import { unpackXmlParts } from '../files/office';
import { FileError } from '../files/problem';
import { bodyOf, recordOf } from './full-text';
import { parseHtml, soleHeading } from './html-text';

const OPTIONS = {
  // Word stores its built-in styles under their English names, whatever its language.
  styleMap: ["p[style-name='Title'] => h1.title:fresh", "p[style-name^='toc '] => !"],
  includeEmbeddedStyleMap: false,
  externalFileAccess: false,
  convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
};

export async function readDocx(source: Source): Promise<Entry[]> {
  const html = await toHtml(await joinChunks(source.bytes()));
  const page = parseHtml(html);
  if (!page.text) throw new FileError('The document has no text.', { cause: 'no-text' });
  const styled = /<h1 class="title">.*?<\/h1>/s.exec(html)?.[0];
  const title = (styled && parseHtml(styled).headings[0]) || soleHeading(page);
  return [recordOf({ title, text: bodyOf(page.text, title, source) })];
}

async function toHtml(buffer: Buffer): Promise<string> {
  try {
    // The library would unpack a part of any size.
    const bounded = Buffer.from(zipSync(unpackXmlParts(buffer), { level: 0 }).buffer);
    return (await mammoth.convertToHtml({ buffer: bounded }, OPTIONS)).value;
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (buffer.includes('EncryptedPackage', 0, 'utf16le'))
      throw new FileError('The document needs a password. Save a copy without one.', { cause: 'password' });
    throw new InputError(
      'The file is damaged, or is not a .docx document. Open it in Word, and save it again as .docx.',
    );
  }
}
