import { expect } from '@playwright/test';
import { test } from './desktop';
import { Editor } from './editor';

const FIRST = `@prefix : <http://example.org/soils/> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
:soil a skos:Concept ; skos:prefLabel "Soils"@en .
:peat a skos:Concept ; skos:prefLabel "Peat"@en ; skos:broader :soil ;
  skos:exactMatch <http://example.org/other/peat soil> .
:clay a skos:Concept ; skos:prefLabel "Clay"@en ; skos:broader :soil .
`;
const SECOND = FIRST.replace(/:clay .*/, ':loam a skos:Concept ; skos:prefLabel "<b>Loam</b>"@en .');

test('a new edition shows what it changes, and can be undone', async ({ desktop }) => {
  const { page } = desktop;
  const editor = new Editor(desktop);
  await desktop.newProject('Soils');
  await desktop.menu('vocabularies');
  await expect(page.getByRole('heading', { name: 'Start a vocabulary' })).toBeVisible();
  await desktop.drop(desktop.write('soils.ttl', FIRST));
  await expect(editor.dialog).toBeVisible();
  await desktop.button('Import').click();
  await expect(editor.dialog).toContainText('peat soil');
  await editor.confirm('OK');
  await editor.find('Clay');

  await desktop.drop(desktop.write('soils.ttl', SECOND));
  await expect(editor.dialog).toBeVisible();
  await editor.dialog.getByRole('button', { name: 'Compare' }).click();
  await expect(editor.dialog).toContainText('<b>Loam</b>');
  await expect(editor.dialog).toContainText('Clay');
  await desktop.expectAccessible();
  await editor.confirm('Apply the edition');
  await expect(editor.row('<b>Loam</b>')).toBeVisible();
  await expect(editor.row('Clay')).toHaveCount(0);

  await editor.select('Peat');
  await editor.add('Alternative label', 'Turf');
  await expect(desktop.button(/^Undo: .*Turf/)).toBeVisible();
  // The menu undoes typing while its box has the focus, and only then.
  await editor.searchBox.fill('Soils');
  await desktop.menu('undo');
  await expect(editor.searchBox).toHaveValue('');
  await editor.find('Soils');
  await editor.select('Soils');
  await desktop.menu('undo');
  await expect(desktop.button(/^Redo: .*Turf/)).toBeVisible();
  await editor.openTab('History');
  await page.getByRole('row', { name: /Update from the edition/ }).click();
  await expect(page.getByRole('region', { name: 'The change' })).toContainText('<b>Loam</b>');
  await desktop.expectAccessible();
  // The menu undoes one step, and no more.
  const undone = page.getByRole('grid', { name: 'History' }).getByText('Undone');
  await expect(undone).toHaveCount(1);
  await desktop.menu('undo');
  await expect(undone).toHaveCount(2);
  await editor.openTab('Concepts');
  await expect(editor.row('<b>Loam</b>')).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+Shift+Z');
  await expect(editor.row('<b>Loam</b>')).toBeVisible();
});

test('a file that is cut short is refused with its line, and a vocabulary can be made, renamed and deleted', async ({
  desktop,
}) => {
  const { page } = desktop;
  const editor = new Editor(desktop);
  await desktop.newProject('Soils');
  await desktop.answerDialogs(desktop.write('cut.ttl', FIRST.slice(0, FIRST.indexOf('"Clay') + 3)));
  await desktop.menu('import-vocabulary');
  await desktop.button('Import').click();
  await expect(editor.dialog.getByRole('alert')).toContainText(/line 6/i);
  await editor.confirm('Cancel');
  await expect(page.getByRole('heading', { name: 'Start a vocabulary' })).toBeVisible();

  await desktop.answerDialogs(desktop.write('old.txt', Buffer.from('Étang\nMarais\n', 'latin1')));
  await desktop.menu('import-vocabulary');
  await desktop.button('Import').click();
  await expect(editor.dialog).toContainText('Most older files');
  await editor.dialog.getByLabel('Encoding').selectOption('windows-1252');
  await desktop.button('Import').click();
  await editor.confirm('OK');
  await editor.expectOutline('Étang', 'Marais');

  await editor.create('Soils');
  await desktop.button('Vocabulary settings').click();
  await editor.dialog.getByLabel('Name', { exact: true }).fill('Earths');
  await editor.confirm('Save');
  await desktop.button('Vocabulary settings').click();
  await desktop.button('Delete…').click();
  await expect(page.getByRole('alertdialog')).toContainText('Delete “Earths”?');
  await desktop.button('Delete').click();
  await expect(page.getByLabel('Vocabulary', { exact: true })).toHaveText('old');
});
