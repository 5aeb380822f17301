import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { binaryMarc } from '../formats/records/samples';
import { FARMING_TURTLE, uriOf } from '../support/indexing-data';
import { test } from './desktop';
import { Editor } from './editor';

const book = (id: string, title: string) =>
  binaryMarc([
    ['001', id],
    ['245', `10‡a${title}`],
    ['520', '  ‡aA guide for those who keep a small farm.'],
  ]);

test('suggested subjects go back into MARC records, as previewed', async ({ desktop }) => {
  const { page } = desktop;
  await desktop.newProject('farming');
  const books = Buffer.concat([book('1', 'Honey <b>from Málaga</b>'), book('2', 'A walk')]);
  await desktop.startImport(desktop.write('books.mrc', books));
  await expect(desktop.report).toBeVisible();
  await new Editor(desktop).import(desktop.write('farming.ttl', FARMING_TURTLE));
  await desktop.menu('indexing');
  await desktop
    .button(/^New batch/)
    .first()
    .click();
  await desktop.button('Start reviewing').click();
  await expect(page.getByRole('listbox', { name: 'Subjects' })).toContainText('Honey');
  await page.getByRole('tab', { name: 'Export' }).click();

  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText('2 documents, with no new subjects');
  await expect(preview).toContainText('245 10 $a Honey <b>from Málaga</b>');
  await page.getByLabel('Include unreviewed suggestions').press('Space');
  await page.getByLabel('Lowest score').press('Home');
  await page.getByLabel(/^MARC source code/).fill('farm');
  await expect(preview.getByRole('insertion')).toContainText([
    `$a Honey $2 farm $0 ${uriOf('Honey')}`,
    '883 0#',
  ]);
  await page.getByLabel('Only those that gain a subject').press('Space');
  await expect(preview).toContainText('1 document, with 1 new subject');
  await desktop.expectAccessible();

  await desktop.answerDialogs(desktop.path('out.mrc'));
  await desktop.button('Export…').press('Enter');
  await expect(page.getByText('Saved out.mrc, with 1 document.')).toBeVisible();
  const saved = readFileSync(desktop.path('out.mrc'), 'utf8');
  expect(saved).toContain(`\x1faHoney\x1f2farm\x1f0${uriOf('Honey')}\x1e`);
  expect(saved).not.toContain('A walk');

  await page.getByLabel('Format').selectOption('xlsx');
  await expect(preview.getByRole('row').last()).toContainText('suggested');
});
