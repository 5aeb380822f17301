import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { chunksOf, joinChunks } from '../files/bytes';
import type { Entry, Source } from '../documents/format';
import { FileError } from '../files/problem';
import { readText } from '../files/text';
import { bodyOf, recordOf } from './full-text';
import { parseHtml } from './html-text';

const DECLARATION = /<(?:meta[^<>]*charset|\?xml[^<>]*encoding)\s*=\s*["']?([\w-]+)/i;
const DECLARATION_BYTES = 4096;
/** Names of `meta` elements, best first. None is a date of creation or of change. */
const DATES = `citation_publication_date citation_date dcterms.issued dc.date.issued prism.publicationdate
  article:published_time datepublished dc.date dcterms.date date`.split(/\s+/);

export async function readHtml(source: Source): Promise<Entry[]> {
  const bytes = await joinChunks(source.bytes());
  const encoding = declaredEncoding(bytes) ?? source.encoding;
  // A page that was saved with its pictures is far longer than its text, to which alone the limit of length applies.
  const page = parseHtml(
    (await Array.fromAsync(readText({ bytes: () => chunksOf(bytes), encoding }))).join(''),
  );
  if (!page.text) {
    const message = 'The page has no text. If a script fills it in, print it to PDF from a browser.';
    throw new FileError(message, { cause: 'no-text' });
  }
  const meta = (...names: string[]): string[] => names.map((name) => page.meta.get(name)).find(Boolean) ?? [];
  // The title element often adds the site's name to the page's heading.
  const heading = page.headings.find((text) => page.title.startsWith(text));
  const title =
    meta('citation_title', 'dc.title', 'og:title')[0] ?? heading ?? (page.title || page.headings[0] || '');
  const dateName = DATES.find((name) => page.meta.has(name)) ?? 'date';
  const parts = {
    title,
    text: bodyOf(page.text, title, source),
    date: meta(dateName)[0] ?? '',
    language: meta('citation_language', 'dc.language')[0] ?? page.language,
    keywords: meta('citation_keywords', 'keywords').join(';'),
    authors: meta('citation_author', 'dc.creator', 'author'),
    DOI: meta('citation_doi', 'prism.doi')[0] ?? '',
  };
  return [recordOf(parts, { dateSource: `the page’s metadata (${dateName})` })];
}

function declaredEncoding(bytes: Buffer): string | undefined {
  const encoding = normalizeEncoding(
    DECLARATION.exec(bytes.toString('latin1', 0, DECLARATION_BYTES))?.[1] ?? '',
  );
  // UTF-8 is the default, and is often declared wrongly, so the person's choice outranks it.
  return encoding && !/^(utf|replacement)/.test(encoding) ? encoding : undefined;
}
