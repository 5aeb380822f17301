import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { test } from './desktop';
import { Editor } from './editor';

const TERMS = 'Term@en,BT,UF\nWetlands,,\nMires,Wetlands,Moors\nBogs,Mires,\nFens,Mires,\nMosses,,\n';

test('a sheet goes to a committee, and comes back as changes to accept, refuse and undo', async ({
  desktop,
}) => {
  const editor = new Editor(desktop);
  const { page } = desktop;
  await desktop.newProject('Wetlands');
  await editor.import(desktop.write('wetlands.csv', TERMS));
  await editor.openTab('Publish');
  await page.getByLabel('Sheet format').selectOption('csv');
  await desktop.answerDialogs(desktop.path('review.csv'));
  await desktop.button('Save a sheet…').click();
  await expect(page.getByRole('status')).toContainText('Saved review.csv');

  await editor.openTab('Concepts');
  await editor.move('Fens', 'Wetlands');
  await editor.openTab('Publish');

  // As Excel saves it: in the computer's own encoding.
  const typed = readFileSync(desktop.path('review.csv'), 'utf8')
    .slice(1)
    .replace(/^Mosses,.*\n/m, '')
    .replace('Wetlands,,,,approved,,', 'Wetlands,,Bogs,,approved,,Is this too broad?')
    .replace('Mires,Moors,', 'Mires,Moors; Tourbières; Quags,')
    .replace('Bogs,,Mires,,', 'Acid bogs,Bogs,Mires,Sphagnum,')
    .replace('Fens,,Mires,', 'Fens,,Carrs,');
  await desktop.answerDialogs(desktop.write('back.csv', Buffer.from(`${typed}Carrs,,Mires\n`, 'latin1')));
  await desktop.button('Read a sheet back…').click();
  await expect(page.getByRole('alert')).toContainText('encoding');
  await desktop.button('Read again').click();

  const change = (name: RegExp) => editor.dialog.getByRole('checkbox', { name });
  await expect(editor.dialog).toContainText('1 row did not come back: “Mosses”');
  await expect(editor.dialog).toContainText('1 ticked change cannot be made');
  await expect(change(/Conflict.*changed here to “Wetlands”/)).not.toBeChecked();
  await expect(change(/Sphagnum/)).toBeDisabled();
  await desktop.expectAccessible();
  await change(/Quags/).press('Space');
  await editor.dialog.getByRole('button', { name: /^Need a look/ }).click();
  await expect(editor.dialog.getByRole('checkbox')).toHaveCount(3);
  await change(/Conflict/).check();
  await expect(desktop.button('Apply 5 changes')).toBeEnabled();
  await desktop.button('Apply 5 changes').press('Enter');
  await expect(page.getByRole('status')).toContainText('Accepted 5 changes from back.csv');

  await editor.openTab('Concepts');
  await editor.find('Fens');
  await editor.expectField('Broader', 'Carrs');
  await editor.find('Mires');
  await editor.expectField('Narrower', 'Acid bogs', 'Carrs');
  await expect(editor.details).toContainText('Tourbières');
  await expect(editor.details).not.toContainText('Quags');
  await desktop.button('Undo: Accept 5 changes from back.csv').click();
  await editor.expectField('Narrower', 'Bogs');
});
