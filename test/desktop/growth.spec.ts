import { expect } from '@playwright/test';
import { test } from './desktop';
import { Editor } from './editor';
import { Growth } from './growth';

test('keywords are triaged at speed, and the decisions outlast a restart', async ({ desktop }) => {
  const [growth, editor] = [new Growth(desktop), new Editor(desktop)];
  await desktop.openSample();
  await growth.start();
  await expect(desktop.evidence.locator('mark').first()).toBeVisible();
  await desktop.expectAccessible();
  const open = (await growth.rows()).filter(({ decision }) => !decision).map(({ term }) => term);
  const decisions = async (...terms: string[]) => {
    const rows = await growth.rows();
    return terms.map((term) => rows.find((row) => row.term === term)?.decision);
  };

  await growth.type('nuhydro\nsfens\nrleBlanket mires\nn');
  const decided = [
    'New concept',
    'New concept under Hydrology',
    'Synonym of Fens',
    'Rejected',
    'Later',
    'New concept',
  ];
  expect(await decisions(...open.slice(0, 7))).toEqual([...decided, '']);

  await growth.type('szebra\n');
  await expect(growth.refusals).toContainText('No concept is named “zebra”');
  await growth.press('ControlOrMeta+z');
  await expect.poll(() => decisions(open[5])).toEqual(['']);
  await expect(growth.current).toContainText(open[5]);

  await growth.row(open[1]).click();
  await growth.press('o');
  const warrant = editor.details.getByRole('region', { name: 'Literary warrant' });
  await expect(warrant).toContainText(/\d+ of 38 documents.*first in 20\d\d/);
  await expect(warrant.locator('mark')).toHaveCount(3);

  await desktop.restart();
  await desktop.openSample();
  await desktop.menu('vocabularies');
  await growth.open('Decisions');
  await expect.poll(() => decisions(...open.slice(0, 5))).toEqual(decided.slice(0, 5));
  await growth.row(open[2]).click();
  await growth.press('Delete');
  expect(await decisions(open[2])).toEqual(['']);

  await growth.open('Gaps');
  await expect(growth.row(open[2])).toBeVisible();
  const gaps = await growth.rows();
  expect(gaps.filter(({ term }) => [open[0], open[1], open[3], 'peat'].includes(term))).toEqual([]);

  // The vocabulary can supply the candidates, and the list then follows its edits.
  await desktop.menu('keywords');
  await desktop.button(/^Settings/).click();
  await desktop.page.getByLabel('Your own candidates').selectOption({ index: 1 });
  await desktop.page.getByLabel('Noun phrases').uncheck();
  await desktop.closeFlyout();
  await expect(desktop.terms.getByText('Raised bogs', { exact: true })).toBeVisible();
  await expect(desktop.terms.getByText(/^ditch/i)).toHaveCount(0);

  await desktop.menu('vocabularies');
  await editor.openTab('Concepts');
  await editor.find('Drainage');
  await editor.add('Alternative label', 'DITCHES');
  await expect(desktop.button(/^Undo: .*DITCHES/)).toBeVisible();
  await desktop.menu('keywords');
  await expect(desktop.terms.getByText('DITCHES', { exact: true })).toBeVisible();
});

test('relations and mappings are judged with one key each, and warrant is gathered', async ({ desktop }) => {
  const [growth, editor] = [new Growth(desktop), new Editor(desktop)];
  const labels = ['Peat', 'Deep peat', 'Bogs', 'Raised bogs', 'Blanket bogs', 'Zebras'];
  const turtle = labels.map(
    (label, i) => `<x:${i}> <http://www.w3.org/2004/02/skos/core#prefLabel> "${label}"@en .\n`,
  );
  await desktop.openSample();
  await editor.import(desktop.write('mine.ttl', turtle.join('')));

  await growth.open('Relations');
  await growth.row('Raised bogs', 'Bogs').click();
  await expect(desktop.evidence).toContainText('The head of “Raised bogs” is “Bogs”.');
  await desktop.expectAccessible();
  await growth.press('a');
  await growth.row('Deep peat', 'Peat').click();
  await growth.press('d');
  await expect(growth.row('Raised bogs', 'Bogs')).toContainText('Accepted');
  await expect(growth.row('Deep peat', 'Peat')).toContainText('Dismissed');

  await growth.open('Mappings');
  await expect(growth.summary).toHaveText('3 of 3 proposals to decide');
  await expect(growth.list).toBeFocused();
  await growth.type('c');
  await expect(growth.row('Peat')).toContainText('Accepted: close match');
  await desktop.button(/^Accept all/).click();
  await expect(desktop.page.getByRole('heading', { name: 'Nothing to propose' })).toBeVisible();

  await growth.open('Relations');
  await expect(growth.row('Blanket bogs', 'Bogs')).toBeVisible();
  await expect(growth.row('Deep peat', 'Peat').or(growth.row('Raised bogs', 'Bogs'))).toHaveCount(0);

  await growth.open('Warrant');
  await desktop.button('Gather warrant').click();
  await expect(growth.row('Zebras')).toBeVisible();
  await expect(growth.row('Peat')).toHaveCount(0);
  await desktop.expectAccessible();
  await growth.row('Zebras').click();
  await growth.press('Enter');
  await expect(editor.heading).toHaveText('Zebras');
  await editor.find('Raised bogs');
  await editor.expectField('Broader', 'Bogs');
  await expect(editor.details).toContainText('Gathered from');
  await expect(editor.details).toContainText('http://example.org/peatlands/c_8adbbacbd3');
});
