import { expect } from '@playwright/test';
import { Parser, Store } from 'n3';
import { Checks } from './checks';
import { SAMPLE, test } from './desktop';
import { Editor } from './editor';
import { Growth } from './growth';
import { Publishing } from './publishing';

const SKOS = 'http://www.w3.org/2004/02/skos/core#';

/** A published file's links of one kind, as "label > label". */
function linksIn(turtle: string, property: string) {
  const store = new Store(new Parser().parse(turtle));
  const label = (term: Parameters<Store['getObjects']>[0]) =>
    store.getObjects(term, `${SKOS}prefLabel`, null)[0].value;
  return store
    .getQuads(null, SKOS + property, null, null)
    .map(({ subject, object }) => `${label(subject)} > ${label(object)}`)
    .sort();
}

test('keywords become a published thesaurus, and its history outlasts a restart', async ({ desktop }) => {
  test.slow();
  const [editor, growth, checks, publishing] = [
    new Editor(desktop),
    new Growth(desktop),
    new Checks(desktop),
    new Publishing(desktop),
  ];
  const { page } = desktop;
  await desktop.newProject('Bees');
  await desktop.startImport(SAMPLE);
  await expect(desktop.report).toContainText('documents added');
  await desktop.menu('keywords');
  await desktop.button(/^Target/).click();
  await page.getByLabel('Add a filter').selectOption('subject');
  await page.getByRole('checkbox', { name: /^Beekeeping/ }).check();
  await desktop.closeFlyout();
  await desktop.settled();

  await growth.start('Beekeeping');
  await growth.type(`${'n'.repeat(16)}rrll`);
  await expect(growth.refusals).toHaveCount(0);
  await editor.openTab('Concepts');
  await expect(editor.rows).toHaveCount(16);

  const [parent, first, second] = await editor.outline();
  await editor.drag(first, parent);
  await editor.move(second, parent);
  await editor.add('Related', first);
  await editor.expectField('Related', first);
  await expect(editor.details).toContainText(/\d+ documents/);

  await checks.open();
  await expect(checks.total).toHaveText('0 errors, 17 warnings');
  await checks.fix('Related siblings');
  await expect(checks.total).toHaveText('0 errors, 16 warnings');

  await publishing.open();
  const published = await publishing.publish();
  expect(linksIn(published, 'narrower')).toEqual([`${parent} > ${first}`, `${parent} > ${second}`].sort());
  expect(linksIn(published, 'hasTopConcept')).toHaveLength(14);
  expect(linksIn(published, 'related')).toEqual([]);

  await desktop.restart(desktop.path('Bees.headword'));
  await desktop.menu('vocabularies');
  await editor.find(second);
  await desktop.button(/^Undo: /).click();
  await editor.expectField('Related', first);
  await desktop.button(/^Undo: /).click();
  await editor.expectField('Related');
  await desktop.button(/^Undo: Move/).click();
  await editor.expectField('Broader');
  await growth.open('Decisions');
  await expect(growth.list).toHaveAttribute('aria-rowcount', '21');
});
