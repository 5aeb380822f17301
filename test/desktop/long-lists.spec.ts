import { expect } from '@playwright/test';
import { test } from './desktop';
import { Editor } from './editor';

const [CONCEPTS, LABELS] = [2000, 100];
const ROW_HEIGHT = 26;
const labelAt = (row: number) => `t${String(row).padStart(6, '0')}`;

function turtle() {
  const concepts = Array.from({ length: CONCEPTS }, (_, c) => {
    const [preferred, ...others] = Array.from(
      { length: LABELS },
      (_, i) => `"${labelAt(c * LABELS + i)}"@en`,
    );
    return `<https://example.org/${c}> a skos:Concept ; skos:prefLabel ${preferred} ; skos:altLabel ${others} .\n`;
  });
  return `@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n${concepts.join('')}`;
}

test('a list too long to lay out is reached whole, by keys, the scroll bar and the wheel', async ({
  desktop,
}) => {
  const { page } = desktop;
  const editor = new Editor(desktop);
  const scroller = page.locator('.concept-scroller');
  const rowAt = (row: number) => editor.rows.filter({ hasText: labelAt(row) }).first();
  /** How far down the list the view is, going by a row that is drawn in it. */
  const place = () =>
    scroller.evaluate((element, height) => {
      const { left, top } = element.getBoundingClientRect();
      const row = document.elementFromPoint(left + 60, top + 60)?.closest('.concept-row');
      return row ? (Number(row.ariaPosInSet) - 1) * height + top - row.getBoundingClientRect().top : NaN;
    }, ROW_HEIGHT);

  await desktop.newProject('Long');
  await editor.import(desktop.write('long.ttl', turtle()));
  await page.getByRole('radio', { name: 'A–Z' }).click();
  await expect(rowAt(1)).toBeInViewport();
  const length = CONCEPTS * LABELS * ROW_HEIGHT;
  expect(await scroller.evaluate(({ scrollHeight }) => scrollHeight)).toBeLessThan(0.8 * length);

  await editor.list.press('End');
  await expect(rowAt(CONCEPTS * LABELS - 1)).toBeInViewport({ ratio: 1 });
  await scroller.evaluate((element) => element.scrollTo({ top: element.scrollHeight / 2 }));
  await expect.poll(async () => (await place()) / length).toBeCloseTo(0.5, 2);

  const middle = await place();
  await scroller.hover();
  for (let turns = 1; turns <= 3; turns++) {
    await page.mouse.wheel(0, 200);
    await expect.poll(place).toBe(middle + 200 * turns);
  }
  await scroller.evaluate((element) => element.scrollTo({ top: 0 }));
  await expect(rowAt(0)).toBeInViewport({ ratio: 1 });
});
