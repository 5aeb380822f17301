import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { column, makePdf, wrap } from '../test/support/make-pdf';
import { ARXIV } from './arxiv';
import { inFreshProcess } from './measuring';
import type { PdfRun } from './pdf-run';
import type { Measurement } from './report';

const PAGES = 6;
const COLUMN_LINES = 56;
const ABSTRACTS_A_PAPER = 26;

/** Two columns of abstracts under a running header. Its font is not embedded, so a publisher's PDF takes longer. */
function paperOf(abstracts: { title: string; text: string }[]): Buffer {
  const lines = abstracts.flatMap(({ text }) => [...wrap(text, 42), '']);
  const pages = Array.from({ length: PAGES }, (_, page) => [
    { text: `Collected abstracts, page ${page + 1}`, x: 30, y: 40 },
    ...(page === 0 ? [{ text: abstracts[0].title.slice(0, 55), x: 30, y: 90, size: 16 }] : []),
    ...[30, 310].flatMap((x) => column(lines.splice(0, COLUMN_LINES), x)),
  ]);
  return makePdf(pages);
}

export async function benchPdf(scratch: string): Promise<Measurement[]> {
  const records = gunzipSync(readFileSync(ARXIV)).toString().split('\n');
  for (const count of [250, 1000]) mkdirSync(join(scratch, `pdf-${count}`));
  for (let n = 0; n < 1000; n++) {
    const paper = paperOf(records.splice(0, ABSTRACTS_A_PAPER).map((line) => JSON.parse(line)));
    for (const count of [250, 1000])
      if (n < count) writeFileSync(join(scratch, `pdf-${count}`, `${n}.pdf`), paper);
  }
  const importing = (count: number, threads: number): Promise<PdfRun> =>
    inFreshProcess(
      'pdf-run.js',
      join(scratch, `pdf-${count}`),
      join(scratch, `pdf-${count}-${threads}.headword`),
      String(threads),
    );
  const [all, quarter, alone] = [await importing(1000, 2), await importing(250, 2), await importing(1000, 1)];
  const name = 'Import 1,000 PDFs of six pages on two threads';
  return [
    { name, ours: all.seconds, peer: all.cpuSeconds, peerName: 'its processor time', unit: 's', atMost: 0.6 },
    // With one thread for reading there is still one for analysis, and the writer.
    { name, ours: all.seconds, peer: alone.seconds, peerName: 'on one thread', unit: 's', atMost: 1 },
    {
      name: 'Peak memory for those',
      ours: all.megabytes,
      peer: quarter.megabytes,
      peerName: 'for 250',
      unit: 'MB',
      atMost: 1.25,
    },
  ];
}
