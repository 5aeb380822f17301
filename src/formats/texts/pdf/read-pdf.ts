import { getDocumentProxy } from 'unpdf';
import { InputError } from '../../../core/errors';
import { joinChunks } from '../../files/bytes';
import { findDois } from '../../fields/doi';
import type { Entry, Source } from '../../documents/format';
import { FileError } from '../../files/problem';
import { formatCount } from '../../wording';
import { bodyOf, checkLength, recordOf } from '../full-text';
import { inReadingOrder } from './columns';
import { mendBrokenWords } from './hyphens';
import { bodySize, type Line, toLines } from './lines';
import { withoutMargins } from './margins';
import { toParagraphs } from './paragraphs';
import { chooseTitle } from './title';

const RECOGNISE = 'Run it through text recognition (OCR), and import the result.';
/** Publishers state these. The dates of creation and of change are only the file's. */
const PUBLICATION_DATES = ['prism:coverdate', 'prism:publicationdate'];

interface Content {
  pages: Line[][];
  /** The pages that could not be read, from 1. */
  damaged: number[];
  /** True where a font needs one of Adobe's character maps, which are not supplied. */
  lacksMap: boolean;
  /** A value of the metadata, by its name in XMP or in the older dictionary. */
  stated(...names: string[]): string;
}

export async function readPdf(source: Source): Promise<Entry[]> {
  const content = await readContent(await joinChunks(source.bytes()), source.mostPages);
  const { pages, stated } = content;
  const size = bodySize(pages.flat());
  const ordered = withoutMargins(pages, size).map(inReadingOrder);
  const whole = mendBrokenWords(toParagraphs(ordered));
  checkText(whole, content);

  const title = chooseTitle(stated('dc:title', 'Title'), ordered.find(({ length }) => length) ?? [], size);
  const byPage = bodyOf(whole, title, source).split('\f');
  let offset = 0;
  const starts = byPage.map(({ length }) => (offset += length) - length);
  const parts = {
    title,
    text: byPage.join('').trimEnd(),
    date: stated(...PUBLICATION_DATES),
    keywords: stated('pdf:keywords', 'Keywords'),
    DOI: soleDoi(stated('prism:doi', 'pdfx:doi')) || soleDoi(pages[0].map(({ text }) => text).join('\n')),
  };
  const origin = { pages: starts, dateSource: 'the publisher’s metadata in the PDF' };
  return [...warningsOf(content).map((warning) => ({ warning })), recordOf(parts, origin)];
}

/** Among several, none can be told to be the document's own. */
function soleDoi(text: string): string {
  const dois = findDois(text);
  return dois.length === 1 ? dois[0] : '';
}

function checkText(text: string, { pages, damaged, lacksMap }: Content): void {
  const unknown = text.match(/[\p{Co}\ufffd]/gu)?.length ?? 0;
  if (/\p{L}/u.test(text) && unknown < text.length / 2) return;
  if (damaged.length === pages.length) throw damage();
  const fault =
    lacksMap || unknown > 0
      ? 'The PDF has no usable text layer: its fonts do not say which letters they show.'
      : 'The PDF has no text layer: its pages are pictures.';
  throw new FileError(`${fault} ${RECOGNISE}`, { cause: 'no-text' });
}

function warningsOf({ pages, damaged, lacksMap }: Content): string[] {
  const blank = pages.filter(({ length }) => length === 0).length - damaged.length;
  const ofAll = (count: number): string => `${formatCount(count)} of its ${formatCount(pages.length)} pages`;
  return [
    damaged.length > 0 &&
      `The PDF is damaged: ${ofAll(damaged.length)} could not be read, from page ${damaged[0]}.`,
    blank >= pages.length / 2 && `There is no text on ${ofAll(blank)}. They may be scans. ${RECOGNISE}`,
    lacksMap && `Some Chinese, Japanese or Korean text is in a font that cannot be read. ${RECOGNISE}`,
  ].filter((warning) => warning !== false);
}

const damage = (): InputError =>
  new InputError('The file is not a PDF, or is damaged or cut short. Download or copy it again.');

async function readContent(bytes: Buffer, mostPages = Infinity): Promise<Content> {
  const content: Content = { pages: [], damaged: [], lacksMap: false, stated: () => '' };
  /** PDF.js asks this for whatever a file does not hold, so nothing is fetched. */
  class NothingOutside {
    async fetch({ kind }: { kind: string }): Promise<never> {
      content.lacksMap ||= kind === 'cMapUrl';
      throw new Error('Only the file itself is read.');
    }
  }
  const options = { verbosity: 0, useWorkerFetch: false, BinaryDataFactory: NothingOutside };
  const pdf = await getDocumentProxy(new Uint8Array(bytes), options).catch((error: Error) => {
    if (error.name !== 'PasswordException') throw damage();
    throw new FileError('The PDF needs a password. Open it, and save or print a copy without one.', {
      cause: 'password',
    });
  });
  try {
    let length = 0;
    for (let number = 1; number <= Math.min(pdf.numPages, mostPages); number++) {
      const page = await pdf.getPage(number).catch(() => null);
      const text = await page?.getTextContent().catch(() => null);
      page?.cleanup();
      if (!text) content.damaged.push(number);
      const lines = toLines(text?.items.filter((item) => 'str' in item) ?? []);
      checkLength((length += lines.reduce((sum, line) => sum + line.text.length, 0)));
      content.pages.push(lines);
    }
    const { info, metadata } = (await pdf.getMetadata().catch(() => null)) ?? {};
    content.stated = (...names) =>
      names
        .map((name): unknown => metadata?.get(name) ?? (info as Record<string, unknown> | undefined)?.[name])
        .map((value) => (typeof value === 'string' ? value.replace(/[\s\0]+/g, ' ').trim() : ''))
        .find(Boolean) ?? '';
    return content;
  } finally {
    await pdf.loadingTask.destroy();
  }
}
