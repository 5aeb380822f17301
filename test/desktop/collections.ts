import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { escapeMarkup } from '../../src/formats/escape-markup';
import { binaryMarc, fixedField } from '../formats/records/samples';
import { makePaper } from '../support/make-pdf';
import { sharedData } from '../support/shared-data';

interface Work {
  id: string;
  title: string;
  text: string;
  year: string;
}

export const readRecords = (path: string): Record<string, string>[] =>
  String(gunzipSync(readFileSync(path)))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** FAO's reports on fisheries, each under its own title. They have no dates, so the first year named stands in. */
export const fisheriesReports = (): Work[] =>
  readRecords(sharedData('indexing/fao780/train.jsonl.gz')).flatMap(({ id, text: marked }) => {
    const title = /^<title>(.*)<\/title>/.exec(marked)?.[1] ?? '';
    const text = marked.replace(/<(title|section)>.*<\/\1>\n/g, '');
    const year = /\b(19[6-9]|200)\d\b/.exec(text)?.[0] ?? 'uuuu';
    return /fish|aquacult/i.test(title) ? [{ id, title, text, year }] : [];
  });

/** Lays works out as a library holds them: a few PDFs, some web pages, and a MARC export for the rest. */
export function writeHoldings(folder: string, works: Work[], pdfs: number, pages: number) {
  mkdirSync(join(folder, 'Reports'), { recursive: true });
  for (const { id, title, text } of works.slice(0, pdfs))
    writeFileSync(join(folder, `Reports/${id}.pdf`), makePaper(title, ...text.match(/[^]{1,2000}(\s|$)/g)!));
  for (const { id, title, text } of works.slice(pdfs, pdfs + pages)) {
    const paragraphs = text.split('\n').map((line) => `<p>${escapeMarkup(line)}</p>\n`);
    const page = `<title>${escapeMarkup(title)}</title>\n${paragraphs.join('')}`;
    writeFileSync(join(folder, `Reports/${id}.html`), page);
  }
  const records = works.slice(pdfs + pages).map(({ id, title, text, year }) =>
    binaryMarc([
      ['001', id],
      ['008', fixedField(year)],
      ['245', `00‡a${title}`],
      ['520', `  ‡a${/^[^]{0,2500}\./.exec(text)?.[0].replaceAll('\n', ' ') ?? ''}`],
    ]),
  );
  writeFileSync(join(folder, 'Catalogue export.mrc'), Buffer.concat(records));
}
