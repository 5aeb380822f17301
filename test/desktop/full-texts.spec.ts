import { mkdirSync } from 'node:fs';
import { expect } from '@playwright/test';
import { column, endlessPdf, makePaper, makePdf } from '../support/make-pdf';
import { test } from './desktop';

const RIS = `TY  - JOUR
TI  - Rewetting the raised bogs
PY  - 2019
AB  - An abstract.
L1  - C:\\Users\\Library\\Papers\\rewetting.pdf
ER  -
`;

test('a dropped folder of PDFs gives each file’s outcome, and a record gets its PDF’s text', async ({
  desktop,
}) => {
  const { page } = desktop;
  await desktop.newProject('Papers');
  mkdirSync(desktop.path('papers'));
  const files = {
    'a.ris': RIS,
    'rewetting.pdf': makePaper('As printed', 'Sphagnum came back to every plot that had been flooded.'),
    'fens.pdf': makePaper('Fens of the north', 'Sedges grow where the water is rich in lime.'),
    'notes.html': '<title>Notes</title><p>Heather likes dry ground.',
    'scan.pdf': makePdf([column([])]),
    'torn.pdf': '%PDF-1.4',
  };
  for (const [name, content] of Object.entries(files)) desktop.write(`papers/${name}`, content);
  await desktop.drop(desktop.path('papers'));
  await desktop.button('Import').click();
  await expect(desktop.report).toContainText('3 documents added', { timeout: 60_000 });
  await expect(page.getByRole('article')).toContainText(/Rewetting the raised bogs.*Sphagnum came back/s);
  await desktop.button('See each file…').click();
  await expect(page.getByRole('grid', { name: 'Files' }).locator('.grid-row')).toHaveText([
    /torn.pdfUnreadable/,
    /scan.pdfNo text layer/,
    /rewetting.pdfJoined to its record/,
    /a.risRead/,
    /fens.pdfRead/,
    /notes.htmlRead/,
  ]);
});

test('an import can be stopped in the middle of an endless PDF', async ({ desktop }) => {
  await desktop.newProject('Endless');
  await desktop.startImport(desktop.write('endless.pdf', endlessPdf()));
  await desktop.page.waitForTimeout(1500);
  await desktop.page.getByRole('navigation').getByRole('button', { name: 'Cancel' }).click();
  await expect(desktop.button('Resume')).toBeVisible();
});
