import { mkdirSync } from 'node:fs';
import { expect } from '@playwright/test';
import { jsonLines, LONG_IMPORT, test } from './desktop';

const REGISTER = `Register of loans
Ref;Heading;Remarks;Entered;Shelf
7;=1+1;The harbour froze early this winter.;07/03/2019;A
8;<script>alert(1)</script>;The ferry ran again in April.;02/04/2019;B
`;

test('the preview lets columns be assigned, and asks how dates are written', async ({ desktop }) => {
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
});

test('the report gives each file’s outcome', async ({ desktop }) => {
  const { page } = desktop;
  await desktop.newProject('Letters');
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

test('an import that was cut off can be resumed after a restart', async ({ desktop }) => {
  await desktop.newProject('Long');
  await desktop.startImport(desktop.writeLongImport());
  await expect(desktop.page.getByRole('navigation')).toContainText(/[1-9][\d,]* documents/);
  await desktop.answerQuestions('Stop importing');
  const page = await desktop.restart(desktop.path('Long.headword'));
  await desktop.menu('corpora');
  await expect(page.getByText('into “long” did not finish')).toBeVisible();
  await desktop.button('Resume').click();
  await expect(desktop.report).toContainText('there already', { timeout: 100_000 });
  await expect(page.getByRole('grid', { name: 'Documents' })).toHaveAttribute(
    'aria-rowcount',
    String(LONG_IMPORT + 1),
  );
});
