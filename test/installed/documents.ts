import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { makePaper } from '../support/make-pdf';

const W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
const paragraph = '<w:p><w:r><w:t>Sphagnum moss came back to the raised bogs.</w:t></w:r></w:p>';

/** Each is read by a package that is loaded only when it is needed, and so could be missing unnoticed. */
const DOCUMENTS = {
  'fens.pdf': makePaper('Fens of the north', 'Sedges grow on fens, and sphagnum moss on raised bogs.'),
  'moss.docx': zipSync({
    'word/document.xml': strToU8(`<w:document ${W}><w:body>${paragraph}</w:body></w:document>`),
  }),
  'heath.html': '<title>Heath</title><p>Heather replaces sphagnum moss on drained bogs.',
  'notes.md': '---\ntitle: Notes\n---\nA high water table keeps **sphagnum moss** alive.',
  'cutting.bib': '@article{a, title={Peat cutting at M{\\"o}llen}, abstract={It removed the sphagnum moss.}}',
  'letters.zip': zipSync({ 'letter.txt': strToU8('We saw cotton grass among the sphagnum moss.') }),
};

export const DOCUMENT_COUNT = Object.keys(DOCUMENTS).length;

export function writeDocuments(folder: string) {
  mkdirSync(folder);
  for (const [name, content] of Object.entries(DOCUMENTS)) writeFileSync(join(folder, name), content);
  return folder;
}
