import { expect } from '@playwright/test';
import readWorkbook from 'read-excel-file/node';
import { test } from './desktop';

test('a table leaves as a workbook and on the clipboard, and a chart as SVG and PNG', async ({ desktop }) => {
  const { page } = desktop;
  await desktop.openSample();
  const first = await desktop.terms.first().textContent();

  const [{ data }] = await readWorkbook(await desktop.exportAs('Export', 'Table as Excel…', 'list.xlsx'));
  expect(data[0].slice(0, 2)).toEqual(['rank', 'term']);
  expect(data[1].slice(0, 2)).toEqual([1, first]);

  await desktop.button('Export').click();
  await page.getByRole('menuitem', { name: 'Copy the table' }).click();
  await expect
    .poll(() => desktop.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toContain(`\n1\t${first}\t`);

  await page.emulateMedia({ colorScheme: 'dark' });
  await page.getByRole('tab', { name: 'Target against context' }).click();
  const svg = String(await desktop.exportAs('Export the plot', 'Chart as SVG…', 'plot.svg'));
  expect(svg).toContain(`>${first}<`);
  expect(svg).toContain('Other common terms');
  // The light accent, and nothing that needs the window's style sheet.
  expect(svg).toContain('fill="rgb(21, 96, 168)"');
  expect(svg).not.toMatch(/var\(|class=/);

  const png = await desktop.exportAs('Export the plot', 'Chart as PNG…', 'plot.png');
  expect(png.subarray(1, 4).toString()).toBe('PNG');
  expect(png.readUInt32BE(16)).toBe(3 * Number(/width="(\d+)"/.exec(svg)![1]));
});
