import { expect } from '@playwright/test';
import { jsonLines, test, type Desktop } from './desktop';

const RECORDS = [
  { id: 'a', title: '=1+1', text: 'A raised bog lies beside the fen.', year: 2019, place: 'North' },
  { id: 'b', title: '<script>Bogs</script>', text: 'The 😀 BÖG holds carbon.', year: 2021, place: 'North' },
  { id: 'c', title: 'Bees', text: 'The colony swarmed over the bog.', year: 2021, place: 'South' },
  { id: 'd', title: 'Tides', text: 'The harbour froze early this winter.', year: 2022, place: 'South' },
];

async function openNotes(desktop: Desktop) {
  await desktop.newProject('Notes');
  await desktop.startImport(desktop.write('notes.jsonl', jsonLines(RECORDS)));
  const grid = desktop.page.getByRole('grid', { name: 'Documents' });
  await expect(grid).toBeVisible();
  return { grid, titles: grid.locator('[role=gridcell] > [title]') };
}

test('a search is marked, narrowed by facets, exported, saved, and taken as a target', async ({
  desktop,
}) => {
  const { page } = desktop;
  const { grid, titles } = await openNotes(desktop);
  const count = page.locator('.corpus-count');
  await page.keyboard.press('ControlOrMeta+f');
  await page.keyboard.type('harb');
  await expect(count).toHaveText('1 of 4 documents for harb*');
  await page.keyboard.type(' -"(');
  await expect(page.getByRole('heading', { name: 'No document matches this search' })).toBeVisible();
  await page.getByRole('searchbox').fill('bog');
  await expect(titles).toHaveText(['<script>Bogs</script>', 'Bees', '=1+1']);
  await expect(grid.locator('mark')).toHaveText(['Bogs', 'BÖG', 'bog', 'bog']);
  await desktop.button('Previous match').click();
  await expect(page.getByRole('article').locator('mark[aria-current]')).toHaveText('BÖG');

  const facet = (field: string) => page.getByRole('group', { name: `By ${field}` }).locator('label');
  await expect(facet('year')).toHaveText(['2021 2', '2019 1']);
  await page.getByRole('checkbox', { name: /^North/ }).check();
  await expect(facet('year')).toHaveText(['2021 1', '2019 1']);
  await expect(facet('place')).toHaveText(['North 2', 'South 1']);
  await desktop.button('Date').click();
  await expect(titles).toHaveText(['=1+1', '<script>Bogs</script>']);
  await desktop.expectAccessible();
  const csv = (await desktop.exportAs('Export', 'Table as CSV…', 'bogs.csv')).toString();
  expect(
    csv
      .trim()
      .split('\n')
      .map((line) => line.split(',')[1]),
  ).toEqual(['title', "'=1+1", '<script>Bogs</script>']);

  await desktop.button('Save filter…').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Peat');
  await page.keyboard.press('Enter');
  await desktop.button('Clear the search and filter').click();
  await expect(page.getByRole('searchbox')).toHaveValue('');
  await desktop.button('Rename or delete Peat').click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await page.locator('.toast').getByRole('button', { name: /^Undo/ }).click();
  await desktop.button('Rename or delete Peat').click();
  await page.getByRole('menuitem', { name: 'Rename…' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Northern peat');
  await page.keyboard.press('Enter');
  await desktop.button('Northern peat').click();
  await expect(page.getByRole('searchbox')).toHaveValue('bog');
  await expect(count).toHaveText('2 of 4 documents for bog');

  await desktop.menu('keywords');
  await desktop.button(/^Target/).click();
  await page.getByLabel('Saved filter').selectOption('Northern peat');
  await desktop.closeFlyout();
  await expect(desktop.button(/^Target/)).toContainText('search: bog · place: North in notes 2');
  await expect(desktop.button(/^Context/)).toContainText('the rest of the corpus 2');
  await expect(desktop.terms.filter({ hasText: 'carbon' })).toBeVisible();
});

test('a bar leads to its documents, and several are selected by mouse and keyboard', async ({ desktop }) => {
  const { page } = desktop;
  const { grid, titles } = await openNotes(desktop);
  await page.getByRole('tab', { name: 'Overview' }).click();
  const svg = await desktop.exportAs('Export documents by year', 'Chart as SVG…', 'years.svg');
  expect(svg.toString()).toContain('2021: 2 documents');
  await desktop.expectAccessible();
  // The charts are drawn again with fewer bars.
  await page.getByRole('searchbox').fill('bees');
  await expect(desktop.button('2019: 1 document')).toHaveCount(0);
  await expect(desktop.button('2021: 1 document')).toBeVisible();
  await page.getByRole('searchbox').fill('');
  await desktop.button('2019: 1 document').press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(titles).toHaveText(['<script>Bogs</script>', 'Bees']);
  await expect(page.getByRole('tab', { name: 'Documents' })).toBeFocused();
  await desktop.button('Clear the search and filter').click();

  const selected = grid.locator('[aria-selected=true] [title]');
  await titles.getByText('Tides').click({ modifiers: ['ControlOrMeta'] });
  await expect(selected).toHaveText(['=1+1', 'Tides']);
  await titles.getByText('Bees').click({ modifiers: ['Shift'] });
  await expect(selected).toHaveText(['Bees', 'Tides']);
  await grid.press('ControlOrMeta+a');
  await expect(desktop.button('Edit all 4 documents')).toBeVisible();
  for (const key of ['Home', 'Shift+ArrowDown', 'ControlOrMeta+End', 'Space']) await grid.press(key);
  await expect(selected).toHaveText(['=1+1', '<script>Bogs</script>', 'Tides']);
  await desktop.button('Edit 3 documents').click();
  await page.getByRole('menuitem', { name: /^Delete/ }).click();
  await desktop.button('Delete').click();
  await expect(titles).toHaveText(['Bees']);
  await expect(selected).toHaveText(['Bees']);
  await page.getByRole('searchbox').fill('bog');
  await expect(page.locator('.corpus-count')).toHaveText('1 of 1 document for bog');
});
