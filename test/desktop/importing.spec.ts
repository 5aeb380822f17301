import { mkdirSync } from 'node:fs';
import { expect } from '@playwright/test';
import { SAMPLES } from '../formats/records/samples';
import { jsonLines, LONG_IMPORT, test } from './desktop';

const REGISTER = `Register of loans
Ref;Heading;Remarks;Entered;Shelf
7;=1+1;The harbour froze early this winter.;07/03/2019;A
8;<script>alert(1)</script>;The ferry ran again in April.;02/04/2019;B
`;

test('the preview lets columns be assigned, asks how dates are written, and takes several formats at once', async ({
  desktop,
}) => {
  const { page } = desktop;
  await desktop.newProject('Register');
  await desktop.drop(desktop.write('register.csv', REGISTER));
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText('No title or text column was found');
  await preview.getByLabel('Heading becomes').selectOption('Title');
  await preview.getByLabel('Remarks becomes').selectOption('Text or abstract');
  await preview.getByLabel('Shelf becomes').selectOption('Leave out');
  await preview.getByLabel('Entered becomes').selectOption('Date');
  await expect(desktop.button('Import')).toBeDisabled();
  await page.getByRole('radio', { name: /^Day first/ }).check();
  await expect(page.getByRole('list', { name: 'The first documents' })).toContainText(
    /=1\+1 The harbour.*2019-03-07<script>/,
  );
  await desktop.expectAccessible();
  await desktop.button('Import').click();

  const document = page.getByRole('article');
  await expect(document.getByRole('heading')).toHaveText('=1+1');
  await expect(document).toContainText('2019-03-07');
  await expect(document).toContainText('From register.csv (CSV). Date from the column “Entered”.');
  await expect(document.getByRole('term')).toHaveText(['id', 'Ref']);

  const withIds = (name: string, prefix: string) =>
    String(SAMPLES[name]).replace(/\b[abc](?=[123]\b)/g, prefix);
  await desktop.drop(
    desktop.write('a.mrc', SAMPLES['a.mrc']),
    desktop.write('b.bib', withIds('a.bib', 'bib')),
    desktop.write('c.xml', withIds('dc.xml', 'oai')),
    desktop.write('d.xlsx', SAMPLES['a.xlsx']),
  );
  await expect(page.getByRole('list', { name: 'The first documents' }).first()).toContainText(
    'Forêts de Málaga',
  );
  await desktop.button('Import').click();
  await expect(desktop.report).toContainText('9 documents added');
  await expect(page.getByRole('article')).toContainText('From a.mrc (MARC 21). Date from MARC field 008.');
});

test('the report names each problem and each file’s outcome, and can retry an encoding', async ({
  desktop,
}) => {
  const { page, report } = desktop;
  await desktop.newProject('Letters');
  const good = (id: string) => jsonLines([{ id, text: 'The harbour froze early this winter.' }]);
  await desktop.answerDialogs(
    desktop.write('letters.jsonl', `${good('a')}{"id": "b", "text": \n${good('c')}`),
  );
  await desktop.button('Import files…').click();
  await page.getByRole('textbox', { name: 'Corpus name' }).fill('Post');
  await page.getByText('Language and encoding').click();
  await page.getByRole('textbox', { name: /^Language/ }).fill('no such tongue');
  await desktop.button('Import').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('no such tongue');
  await desktop.expectAccessible();
  await page.getByRole('textbox', { name: /^Language/ }).fill('English');
  await desktop.button('Import').click();
  await expect(report).toContainText('2 documents added to “Post”');
  await expect(report.getByRole('row').nth(1).getByRole('cell')).toHaveText([
    'Error',
    'letters.jsonl',
    '2',
    /JSON/,
  ]);
  await desktop.expectAccessible();

  mkdirSync(desktop.path('old'));
  desktop.write('old/forest.txt', Buffer.from('La forêt était déjà gelée près de la rivière.', 'latin1'));
  await desktop.drop(desktop.path('old'));
  await page.getByLabel('Import into').selectOption('Post');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('1 file: 1 TXT');
  await desktop.button('Import').click();
  await expect(report).toContainText('old/forest.txt');
  await desktop.button('Import again').click();
  await expect(report).toContainText('1 document added to “Post”');
  await expect(page.getByRole('grid', { name: 'Documents' })).toContainText('La forêt était déjà gelée');

  mkdirSync(desktop.path('post'));
  desktop.write('post/first.txt', 'The harbour froze early this winter.');
  await desktop.startImport(desktop.path('post'));
  await expect(desktop.report).toContainText('1 document added');
  desktop.write('post/second.txt', 'The ferry ran again in April.');
  desktop.write('post/stamp.png', 'PNG');
  desktop.write('post/third.jsonl', `${jsonLines([{ text: 'Ice.' }])}{"text": `);
  desktop.write('post/torn.txt.gz', Uint8Array.of(0x1f, 0x8b, 8));
  await desktop.startImport(desktop.path('post'));
  await desktop.button('See each file…').click();
  await expect(page.getByRole('grid', { name: 'Files' }).locator('.grid-row')).toHaveText([
    /torn.txt.gzUnreadable/,
    /third.jsonlPartly read/,
    /stamp.pngAnother type/,
    /first.txtAlready in the corpus/,
    /second.txtRead/,
  ]);
  await expect(page.getByRole('dialog')).toContainText('truncated');
  await desktop.expectAccessible();
});

test('an import shows its progress on any screen, and goes on after a cancellation or a restart', async ({
  desktop,
}) => {
  const { page } = desktop;
  await desktop.newProject('Long');
  await desktop.startImport(desktop.writeLongImport());
  await desktop.button('Keywords').click();
  const progress = page.getByRole('navigation').getByRole('group', { name: 'long' });
  await expect(progress).toContainText(/[1-9][\d,]* documents/);
  await progress.getByRole('button', { name: 'Cancel' }).click();
  await desktop.button('See the report').click();
  await expect(desktop.report).toContainText('The import was cancelled.');
  const added = Number(
    /([\d,]+) documents added/.exec((await desktop.report.textContent())!)![1].replace(',', ''),
  );
  expect(added).toBeLessThan(LONG_IMPORT);
  await expect(page.getByRole('grid', { name: 'Documents' })).toHaveAttribute(
    'aria-rowcount',
    String(added + 1),
  );

  await desktop.button('Resume').click();
  await expect(desktop.page.getByRole('navigation')).toContainText(/[1-9][\d,]* documents/);
  await desktop.answerQuestions('Stop importing');
  await desktop.restart(desktop.path('Long.headword'));
  await desktop.menu('corpora');
  await expect(desktop.page.getByText('into “long” did not finish')).toBeVisible();
  await desktop.button('Resume').click();
  await expect(desktop.report).toContainText('there already', { timeout: 100_000 });
  await expect(desktop.page.getByRole('grid', { name: 'Documents' })).toHaveAttribute(
    'aria-rowcount',
    String(LONG_IMPORT + 1),
  );
});
