import { expect } from '@playwright/test';
import { Parser, Store, type Term } from 'n3';
import Papa from 'papaparse';
import { lacksSharedData } from '../support/shared-data';
import { Checks } from './checks';
import { fisheriesReports, writeHoldings } from './collections';
import { test } from './desktop';
import { Editor } from './editor';
import { Growth } from './growth';
import { Publishing } from './publishing';

const SKOS = 'http://www.w3.org/2004/02/skos/core#';
const ADDRESS = 'https://id.library.test/fisheries/';
const PROPOSED = [
  ['Capture fisheries', 'Fisheries'],
  ['Nursery pond', 'Pond'],
  ['Fish farming', 'Farming'],
  ['Freshwater fish farming', 'Fish farming'],
  ['Animal protein', 'Protein'],
];
/** Names of bodies, units, and the furniture of reports. */
const UNWANTED =
  /[A-Z].*[A-Z]|\.|metres$|^(booklet|list|kg|spp|un|big(ger)? pond|deepest part|Annexure|Bibliography|availability|constraints|\w+-scale)$/;

/** What another program finds in a published file. */
function thesaurusIn(turtle: string) {
  const store = new Store(new Parser().parse(turtle));
  const label = (term: Term) => store.getObjects(term, `${SKOS}prefLabel`, null)[0].value;
  const concepts = store.getSubjects(null, `${SKOS}Concept`, null);
  const links = (property: string) =>
    store
      .getQuads(null, SKOS + property, null, null)
      .map(({ subject, object }) => [label(subject), label(object)]);
  return { uris: concepts.map(({ value }) => value), labels: concepts.map(label), links };
}

test.skip(lacksSharedData('indexing/fao780'), 'needs ../shared/data');

test('a librarian turns documents and records into a published thesaurus of 100 concepts', async ({
  desktop,
}) => {
  test.slow();
  const { page } = desktop;
  const [editor, growth, checks, publishing] = [
    new Editor(desktop),
    new Growth(desktop),
    new Checks(desktop),
    new Publishing(desktop),
  ];

  await test.step('import a folder', async () => {
    const works = fisheriesReports();
    writeHoldings(desktop.path('Fisheries'), works, 4, 12);
    await desktop.newProject('Library');
    await desktop.drop(desktop.path('Fisheries'));
    const preview = page.getByRole('region', { name: 'Preview' });
    await expect(preview).toContainText('17 files: 12 HTML, 4 PDF, 1 MRC.');
    await expect(preview).toContainText(/Columns of .*Catalogue export.mrc/);
    await desktop.illustrate('librarian-import.webp');
    await desktop.button('Import').click();
    await expect(desktop.report).toContainText(`${works.length} documents added`, { timeout: 100_000 });
  });

  const accepted = await test.step('triage its keywords', async () => {
    await desktop.button('Find keywords').click();
    await page.getByRole('textbox', { name: 'Number of keywords' }).fill('150');
    await page.keyboard.press('Enter');
    await expect(page.getByText(/^150 keywords from/)).toBeVisible();
    await growth.start('Fisheries thesaurus');
    const list = String(await desktop.exportAs('Export the list', 'Table as CSV…', 'terms.csv'));
    const terms = Papa.parse<{ term: string }>(list, { header: true, skipEmptyLines: true }).data.map(
      ({ term }) => term,
    );
    const wanted = terms.filter((term) => !UNWANTED.test(term)).slice(0, 100);
    const keys = terms
      .slice(0, terms.indexOf(wanted[99]) + 1)
      .map((term) => (wanted.includes(term) ? 'n' : 'r'));
    await growth.list.focus();
    await growth.type(keys.slice(0, 10).join(''));
    await expect(desktop.evidence.locator('mark').first()).toBeVisible();
    await desktop.illustrate('librarian-triage.webp');
    await growth.type(`${keys.slice(10).join('')}ll`);
    await expect(growth.refusals).toHaveCount(0);
    await expect(growth.summary).toContainText('2 for later · 100 concepts');
    return { wanted, decisions: keys.length + 2 };
  });

  await test.step('arrange the concepts', async () => {
    await growth.open('Relations');
    for (const link of PROPOSED) {
      await growth.row(...link).click();
      await growth.press('a');
    }
    await expect(growth.refusals).toHaveCount(0);

    await editor.openTab('Concepts');
    await editor.drag('Aquaculture systems', 'Aquaculture');
    await editor.move('Aquaculture sector', 'Aquaculture');
    await editor.add('Related', 'Aquaculture systems');
    await editor.expectField('Related', 'Aquaculture systems');

    await checks.open();
    await expect(checks.total).toHaveText(/^0 errors, \d+ warnings$/);
    const warnings = Number(/(\d+) warnings/.exec(await checks.total.innerText())![1]);
    await checks.fix('Related siblings');
    await expect(checks.total).toHaveText(`0 errors, ${warnings - 1} warnings`);

    await editor.openTab('Concepts');
    await editor.find('Aquaculture');
    await editor.add('Scope note', 'The rearing of aquatic animals and plants.');
    await editor.expectField('Scope note', 'The rearing of aquatic animals and plants.@en');
  });

  await test.step('approve and publish', async () => {
    await publishing.open();
    await expect(publishing.skosmos).toContainText('No integrity errors');
    await expect(publishing.skosmos).toContainText('100 concepts are candidates.');
    await expect(publishing.preview).toContainText('(candidate)');
    await desktop.illustrate('librarian-publish.webp');
    await desktop.button('Approve them all').click();
    await expect(publishing.preview).not.toContainText('(candidate)');
    await desktop.button('Give real ones…').click();
    await editor.enter(ADDRESS.slice(0, -1));
    await expect(editor.dialog.getByRole('alert')).toContainText('must end with / or #');
    await desktop.expectAccessible();
    await editor.enter('/');
    await expect(desktop.button('Give real ones…')).toHaveCount(0);

    const turtle = await publishing.publish();
    expect(turtle).not.toMatch(/example\.org|candidate/i);
    expect(turtle).toContain('The rearing of aquatic animals and plants.');
    const { uris, labels, links } = thesaurusIn(turtle);
    expect(uris.filter((uri) => uri.startsWith(ADDRESS))).toHaveLength(100);
    const folded = (names: string[]) => names.map((name) => name.toLowerCase()).sort();
    expect(folded(labels)).toEqual(folded(accepted.wanted));
    const moved = ['Aquaculture systems', 'Aquaculture sector'].map((label) => [label, 'Aquaculture']);
    expect(links('broader').sort()).toEqual([...PROPOSED, ...moved].sort());
    expect(
      links('narrower')
        .map((link) => link.toReversed())
        .sort(),
    ).toEqual(links('broader').sort());
    const placed = links('broader').map(([narrower]) => narrower);
    expect(folded(links('hasTopConcept').map(([, top]) => top))).toEqual(
      folded(labels.filter((label) => !placed.includes(label))),
    );
    expect(links('related')).toEqual([]);

    const display = await publishing.savePage('thesaurus.html');
    expect(labels.filter((label) => !display.includes(`>${label}<`))).toEqual([]);
  });

  await test.step('find it all again the next morning', async () => {
    await desktop.restart(desktop.path('Library.headword'));
    await desktop.menu('vocabularies');
    await editor.find('Aquaculture');
    await editor.row('Aquaculture').first().click();
    await editor.press('ArrowRight');
    await expect(editor.row('Aquaculture sector')).toBeVisible();
    await expect(editor.details).toContainText(ADDRESS);
    await expect(editor.details).toContainText(/\d+ of \d+ documents/);
    await desktop.illustrate('librarian-concepts.webp');

    for (const step of [/^Undo: Start the URIs/, /^Undo: Approve all/, /^Undo: Add the scope note/])
      await desktop.button(step).click();
    await expect(editor.browser).toContainText('100 concepts · 100 candidates');
    await editor.find('Aquaculture sector');
    await desktop.button(/^Undo: (?!Add the scope note)/).click();
    await editor.expectField('Related', 'Aquaculture systems');
    await desktop.button(/^Undo: Relate/).click();
    await editor.expectField('Related');
    await desktop.button(/^Undo: Move/).click();
    await editor.expectField('Broader');
    await growth.open('Decisions');
    await expect(growth.list).toHaveAttribute('aria-rowcount', String(accepted.decisions + 1));
  });
});
