import type { DocumentFormat, Entry, Source } from '../documents/format';

/** Each reader is loaded, with its library, only when a file needs it. */
function heavyFormat(
  name: string,
  extensions: string[],
  read: (source: Source) => Promise<Entry[]>,
): DocumentFormat {
  return {
    name,
    extensions,
    holds: 'document',
    isHeavy: true,
    async *read(source) {
      yield await read(source);
    },
  };
}

export const FULL_TEXT_FORMATS: DocumentFormat[] = [
  heavyFormat('PDF', ['pdf'], async (source) => (await import('./pdf/read-pdf')).readPdf(source)),
  heavyFormat('Word', ['docx'], async (source) => (await import('./docx')).readDocx(source)),
  heavyFormat('HTML', ['html', 'htm', 'xhtml'], async (source) => (await import('./html')).readHtml(source)),
  heavyFormat('Markdown', ['md', 'markdown'], async (source) =>
    (await import('./markdown')).readMarkdown(source),
  ),
];
