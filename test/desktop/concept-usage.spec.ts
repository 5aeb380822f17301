import { expect } from '@playwright/test';
import { FARMING_TURTLE, farmingRecords } from '../support/indexing-data';
import { jsonLines, test } from './desktop';
import { Editor } from './editor';

test('a concept lists its documents, and a split shares them out', async ({ desktop }) => {
  const { page } = desktop;
  const editor = new Editor(desktop);
  const records = farmingRecords(24);
  const naming = (text: string) => records.filter(({ title }) => title.includes(text)).length;
  const [fens, bogs, marshes] = ['fens', 'raised bogs', 'salt marshes'].map(naming);
  await desktop.newProject('farming');
  await desktop.startImport(desktop.write('farms.jsonl', jsonLines(records)));
  await expect(desktop.report).toBeVisible();
  await editor.import(desktop.write('farming.ttl', FARMING_TURTLE));
  const panel = page.getByRole('region', { name: 'Indexing', exact: true });
  const impact = page.getByRole('region', { name: 'Effect on documents' });

  await editor.find('Wetlands');
  await expect(panel).toContainText('6 documents');
  const csv = await desktop.exportAs('Export its documents', 'Table as CSV…', 'wetlands.csv');
  expect(csv.toString().match(/Wetlands/g)).toHaveLength(6);
  await panel.getByRole('listitem').getByRole('button').first().press('Enter');
  await expect(page.getByRole('list', { name: 'Subjects' })).toContainText('Wetlands');
  await desktop.closeFlyout();

  await editor.command('Delete…');
  await expect(impact).toContainText('6 lose the subject “Wetlands”');
  await desktop.button('Deprecate instead…').click();
  await expect(impact).toContainText('in need of a new subject');
  await desktop.button('Cancel').click();

  await editor.command('Split…');
  await editor.dialog.getByLabel('New concept 1', { exact: true }).fill('Bogs');
  await editor.dialog.getByLabel('New concept 2', { exact: true }).fill('Marshes');
  await expect(impact).toContainText(new RegExp(`${bogs} go(es)? from “Wetlands” to “Bogs”`));
  await expect(impact).toContainText(new RegExp(`${marshes} go(es)? from “Wetlands” to “Marshes”`));
  await desktop.expectAccessible();
  await editor.confirm('Split');
  await expect(panel).toContainText(`${bogs} document`);

  await editor.find('Wetlands');
  await expect(panel).toContainText(`${fens} document`);
  await desktop.button('Share out…').click();
  await editor.dialog.getByLabel(/^The rest/).selectOption('Marshes');
  await editor.confirm('Share out');
  await expect(panel).toContainText('No document is indexed with it.');

  await editor.find('Research');
  await panel.getByLabel('Never suggest this concept').click();
  await desktop.button('Concepts never to suggest').click();
  await expect(editor.dialog).toContainText('Left out: 1 of 18 concepts.');
  await desktop.expectAccessible();
  await desktop.button('Suggest Research again').press('Enter');
  await expect(editor.dialog).toContainText('Every concept can be suggested.');
});
