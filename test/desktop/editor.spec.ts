import { expect } from '@playwright/test';
import { test, type Desktop } from './desktop';
import { Editor } from './editor';

const PREFIXES = `@prefix : <https://example.org/> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix dct: <http://purl.org/dc/terms/> .
:land a skos:ConceptScheme ; dct:title "Land"@en .
`;

const concept = (label: string, more = '') =>
  `:${label.replaceAll(' ', '')} a skos:Concept ; skos:inScheme :land ; skos:prefLabel "${label}"@en ; ${more} .\n`;

const LAND = [
  concept('Wetlands', 'skos:topConceptOf :land ; skos:notation "K10"'),
  concept(
    'Bogs',
    'skos:broader :Wetlands ; skos:altLabel "Mires"@en ; skos:prefLabel "Tourbières"@fr ; :depth "3 m"',
  ),
  concept('Fens', 'skos:broader :Wetlands'),
  concept('Swamps', 'skos:broader :Wetlands'),
  concept('Woods', 'skos:topConceptOf :land ; skos:notation "K2"'),
  concept('Coppices', 'skos:broader :Woods'),
  concept('Quagmires', 'owl:deprecated true ; dct:isReplacedBy :Bogs'),
].join('');

async function open(desktop: Desktop, turtle = LAND) {
  const editor = new Editor(desktop);
  await desktop.newProject('Editing');
  await editor.import(desktop.write('land.ttl', PREFIXES + turtle));
  return editor;
}

test('a thesaurus is typed in and arranged without the mouse', async ({ desktop }) => {
  const editor = new Editor(desktop);
  await desktop.newProject('Typing');
  await editor.create('Habitats');
  await desktop.expectAccessible();
  await desktop.button('Add a concept').press('Enter');
  await editor.enter('Woods', 'Wetlands');
  await editor.press('Tab');
  await editor.enter('Fens', 'Bogs', 'Carrs');
  await editor.press('Shift+Tab');
  await editor.enter('Heaths', '');
  await editor.expectOutline('Heaths', 'Wetlands', '  Bogs', '  Carrs', '  Fens', 'Woods');

  await editor.press('End', 'ArrowUp', 'F2');
  await expect(desktop.page.getByLabel('New name')).toHaveValue('Fens');
  await editor.enter('Alkaline fens');
  await editor.expectOutline('Heaths', 'Wetlands', '  Alkaline fens', '  Bogs', '  Carrs', 'Woods');
  await expect(editor.selected).toHaveText('Alkaline fens');

  await editor.press('End', 'ArrowUp', 'Control+c', 'End', 'Control+v');
  await editor.expectField('Broader', 'Wetlands', 'Woods');
  await editor.press('Home', 'ArrowDown', 'ArrowRight', 'Shift+ArrowDown', 'Control+x', 'Home', 'Control+v');
  await editor.expectOutline(
    'Heaths',
    '  Alkaline fens',
    '  Bogs',
    'Wetlands',
    '  Carrs',
    'Woods',
    '  Carrs',
  );
  await expect(editor.selected).toHaveText(['Alkaline fens', 'Bogs']);

  await editor.press('Delete');
  await expect(editor.dialog.getByRole('region', { name: 'Changes' })).toContainText('Alkaline fens');
  await editor.press('Enter');
  await editor.expectOutline('Heaths', 'Wetlands', '  Carrs', 'Woods', '  Carrs');
  await expect(editor.list).toBeFocused();
  await expect(editor.selected).toHaveText('Wetlands');
  await editor.press('Control+z');
  await expect(editor.row('Bogs')).toBeVisible();
  await expect(editor.selected).toHaveText('Wetlands');

  await editor.press('Control+Shift+Enter');
  await desktop.app.evaluate(({ clipboard }) => clipboard.writeText('Marshes\r\n\r\nSwamps\r\n'));
  await editor.press('Control+v', 'Escape');
  await expect(editor.selected).toHaveText('Swamps');
  await editor.expectField('Broader', 'Wetlands');
  await expect(editor.row('Marshes')).toHaveAttribute('aria-level', '2');

  await editor.press('F6');
  await expect(editor.field('Preferred label').getByRole('textbox')).toBeFocused();
  await editor.press('F6', 'Shift+F10');
  await editor.choose('Mark as candidate');
  await expect(editor.row('Swamps')).toContainText('candidate');
  await desktop.expectAccessible();
  await editor.press('?');
  await expect(editor.dialog).toContainText('New narrower concept');
});

test('dragging moves concepts, adds parents, and says why it cannot', async ({ desktop }) => {
  const editor = await open(desktop);
  await editor.find('Bogs');
  await editor.select('Fens', 'Swamps');
  await editor.hold('Fens', editor.row('Woods'));
  await expect(editor.row('Coppices')).toBeVisible();
  await desktop.page.mouse.up();
  await editor.expectOutline('Wetlands', '  Bogs', 'Woods', '  Coppices', '  Fens', '  Swamps');

  await editor.select('Swamps');
  await editor.drag('Swamps', 'Wetlands', true);
  await editor.expectField('Broader', 'Wetlands', 'Woods');
  await expect(editor.list.getByRole('img', { name: 'under 2 concepts' })).toHaveCount(2);
  await editor.drag('Fens', null);
  const arranged = ['Fens', 'Wetlands', '  Bogs', '  Swamps', 'Woods', '  Coppices', '  Swamps'];
  await editor.expectOutline(...arranged);

  await editor.hold('Fens', editor.row('Woods'));
  await editor.press('Escape');
  await desktop.page.mouse.up();
  await editor.drag('Woods', 'Coppices');
  await expect(editor.browser.getByRole('alert')).toContainText('Coppices');
  await editor.expectOutline(...arranged);

  // A file with a cycle opens, and the cycle can be broken.
  const cycle = concept('Hens', 'skos:broader :Eggs') + concept('Eggs', 'skos:broader :Hens');
  await editor.import(desktop.write('cycle.ttl', PREFIXES + cycle));
  await editor.select('Eggs');
  await editor.press('ArrowRight');
  await editor.expectOutline('Eggs', '  Hens', 'Hens');
  await editor.field('Broader').getByRole('button', { name: 'Remove Hens' }).click();
  await editor.expectOutline('Eggs', '  Hens');
});

test('the form saves in place, and keeps what is refused', async ({ desktop }) => {
  const editor = await open(desktop);
  await editor.find('Bogs');
  await editor.add('Alternative label', 'Muskegs');
  await editor.enter('Peat bogs');
  await desktop.page.keyboard.type('Abandoned');
  await editor.press('Escape');
  await editor.expectField('Alternative label', 'Mires@en', 'Muskegs@en', 'Peat bogs@en');

  await editor.field('Alternative label').getByRole('button', { name: 'Language: English' }).last().click();
  await editor.enter('en-ca');
  await editor.expectField('Alternative label', 'Mires@en', 'Muskegs@en', 'Peat bogs@en-ca');
  await desktop.button('Actions for Muskegs').click();
  await editor.choose('Change to hidden label');
  await editor.expectField('Hidden label', 'Muskegs@en');

  await editor.field('Preferred label').getByRole('textbox').first().fill('Ignored');
  await editor.press('Escape', 'End');
  await editor.enter(' and mosses');
  await expect(editor.selected).toHaveText('Bogs and mosses');
  await editor.press('Control+z');
  await editor.expectField('Preferred label', 'Bogs@en', 'Tourbières@fr');

  await editor.add('Scope note', 'Fed by rain.');
  await editor.expectField('Scope note', 'Fed by rain.@en');
  await editor.field('Scope note').getByRole('textbox').fill('Fed by rain alone.');
  await editor.select('Fens');
  await editor.expectField('Scope note');
  await editor.select('Bogs');
  await editor.expectField('Scope note', 'Fed by rain alone.@en');

  await editor.field('Alternative label').getByRole('textbox').first().fill('Bogs');
  await editor.select('Fens');
  await expect(editor.details.getByRole('alert')).toContainText('“Bogs” was not saved on “Bogs”');
  await desktop.button('Go back to it').click();
  await expect(editor.field('Alternative label').getByRole('alert')).toBeVisible();
  await expect(editor.field('Alternative label').getByRole('textbox').first()).toHaveValue('Bogs');
  await editor.field('Alternative label').getByRole('textbox').first().press('Escape');

  await editor.add('Related', 'coppi');
  await editor.expectField('Related', 'Coppices');
  await editor.enter('wetl');
  await expect(editor.field('Related').getByRole('alert')).toContainText('Wetlands');
  await expect(editor.field('Related').getByRole('combobox')).toHaveValue('wetl');
  await expect(editor.field('Related').getByRole('combobox')).toHaveAttribute('aria-expanded', 'false');
  await desktop.expectAccessible();
  await editor.press('Escape', 'Escape');

  await editor.add('Exact match', 'example.com/bog');
  await expect(editor.field('Exact match').getByRole('alert')).toContainText('https://');
  await expect(editor.field('Exact match').getByRole('textbox')).toHaveCount(1);
  await editor.press('Home');
  await editor.enter('https://');
  await editor.expectField('Exact match', 'https://example.com/bog');
  await desktop.button('Copy the URI').click();
  expect(await desktop.app.evaluate(({ clipboard }) => clipboard.readText())).toBe(
    'https://example.org/Bogs',
  );
  await editor.details.getByText('1 other statement').click();
  await expect(editor.details.getByText('3 m', { exact: true })).toBeVisible();
  const history = editor.details.getByRole('region', { name: 'Its history' });
  await history.locator('summary').first().click();
  await expect(history.getByRole('listitem')).toContainText('https://example.com/bog');

  await desktop.button('related: Coppices').click();
  await expect(editor.selected).toHaveText('Coppices');
});

test('merge, split, deprecate and bulk edits show their effect first', async ({ desktop }) => {
  const editor = await open(desktop);
  const changes = editor.dialog.getByRole('region', { name: 'Changes' });
  await editor.move('Swamps', 'Woods');
  await editor.select('Bogs', 'Fens');
  await desktop.button('Replace in labels…').click();
  await editor.dialog.getByLabel('Find').fill('s');
  await editor.dialog.getByLabel('Language').selectOption('en');
  await expect(changes).toContainText('Mire');
  await editor.confirm('Replace');
  await expect(editor.selected).toHaveText(['Bog', 'Fen']);

  await desktop.button('Merge…').click();
  await expect(changes).toContainText('Fen');
  await desktop.expectAccessible();
  await editor.confirm('Merge');
  await editor.expectField('Alternative label', 'Fen@en', 'Mire@en');

  await editor.select('Woods');
  await editor.command('Split…');
  await editor.dialog.getByRole('textbox', { name: 'New concept 1' }).fill('Dry woods');
  await expect(editor.dialog).not.toContainText('What will change');
  await editor.dialog.getByRole('textbox', { name: 'New concept 2' }).fill('Wet woods');
  await editor.dialog.getByLabel('Give Coppices to Dry woods').check();
  await editor.dialog.getByLabel('Give Swamps to Wet woods').check();
  await expect(changes.getByRole('heading').first()).toHaveText('Woods');
  await editor.confirm('Split');
  await editor.expectField('Narrower', 'Coppices');

  await editor.find('Swamps');
  await editor.expectField('Broader', 'Wet woods');
  await editor.details.getByLabel('Status').selectOption('deprecated');
  await editor.pick('Bog');
  await editor.confirm('Deprecate');
  await editor.expectOutline('Dry woods', 'Wet woods', 'Wetlands', '  Bog');
  await editor.find('Swamps');
  await editor.expectField('Replaced by', 'Bog');
  await desktop.button('Remove Bog').click();
  await editor.expectField('Replaced by');
  await expect(editor.details.getByLabel('Status')).toHaveValue('deprecated');

  await desktop.button('New').click();
  await editor.choose('New ordered collection');
  await desktop.page.getByRole('textbox', { name: 'New ordered collection' }).fill('By wetness');
  await editor.press('Enter');
  await expect(editor.heading).toHaveText('By wetness');
  await editor.add('Member', 'bog');
  await editor.enter('dry');
  await editor.expectField('Member', 'Bog', 'Dry woods');
  await desktop.button('Move Dry woods up').click();
  await editor.expectField('Member', 'Dry woods', 'Bog');
  await editor.details.getByLabel('Ordered', { exact: true }).click();
  await editor.expectField('Member', 'Bog', 'Dry woods');
  await editor.select('Land');
  await editor.add('Publisher', 'A wildlife trust');
  await editor.expectField('Publisher', 'A wildlife trust');
  await desktop.expectAccessible();
});

test('a long list is searched, filtered and edited without losing its place', async ({ desktop }) => {
  const plots = Array.from({ length: 900 }, (_, i) => concept(`Plot ${i + 1}`, 'skos:broader :Fens'));
  const editor = await open(desktop, LAND + plots.join(''));
  const heightOf = async (label: string) => (await editor.row(label).boundingBox())?.y;

  await editor.find('Plot 600');
  const height = await heightOf('Plot 602');
  await editor.press('F2');
  await editor.enter('Plot 603 b');
  await expect(editor.heading).toHaveText('Plot 603 b');
  await editor.press('Control+z');
  await expect(editor.selected).toHaveText('Plot 600');
  await editor.openTab('History');
  await editor.openTab('Concepts');
  expect(await heightOf('Plot 602')).toBe(height);

  // Woods would otherwise be open only if the list reached the moved concept before the search came.
  await editor.find('Coppices');
  // The search follows at once, and must outlast the list's going to the moved concept.
  await editor.move('Plot 2', 'Woods');
  await editor.find('Plot 600');
  const before = await heightOf('Plot 602');
  await editor.press('Control+z');
  await expect(editor.row('Plot 600')).toHaveAttribute('aria-posinset', '600');
  expect(await heightOf('Plot 602')).toBe(before);
  await editor.press('Shift+End');
  await expect(editor.heading).toHaveText('304 concepts selected');

  await editor.press('Escape');
  await desktop.page.keyboard.type('tourb');
  await expect(editor.rows).toHaveText([/Tourbières fr → Bogs/]);
  await editor.press('Escape');
  await desktop.button('Filter and order').click();
  await desktop.page.getByLabel('Order by').selectOption('notation');
  await desktop.closeFlyout();
  await desktop.button('Collapse all').click();
  await editor.expectOutline('Woods', 'Wetlands');

  await desktop.page.getByRole('radio', { name: 'A–Z' }).click();
  await expect(editor.list).toHaveRole('listbox');
  await editor.list.pressSequentially('mi');
  await expect(editor.list.getByRole('option', { selected: true })).toHaveText('Mires USE Bogs');
  await desktop.expectAccessible();

  await desktop.button('Filter and order').click();
  await desktop.page.getByRole('dialog').getByLabel('Status').selectOption('deprecated');
  await desktop.closeFlyout();
  await editor.expectOutline('Quagmires');
  await editor.select('Quagmires');
  await editor.openTab('History');
  await desktop.button('Go to Plot 2').click();
  await expect(editor.selected).toHaveText('Plot 2');
});
