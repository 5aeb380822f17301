import { expect } from '@playwright/test';
import Papa from 'papaparse';
import { lacksSharedData, sharedData } from '../support/shared-data';
import { readRecords } from './collections';
import { test } from './desktop';

const rowsOf = (csv: Buffer) =>
  Papa.parse<Record<string, string>>(String(csv), { header: true, skipEmptyLines: true }).data;

test.skip(lacksSharedData('corpora/acl.jsonl.gz'), 'needs ../shared/data');

test('an analyst compares the latest year with the five before it, and exports a report', async ({
  desktop,
}) => {
  test.slow();
  const { page, evidence } = desktop;
  // Every third abstract, which is enough to show the trends.
  const records = readRecords(sharedData('corpora/acl.jsonl.gz')).filter((_, i) => i % 3 === 0);
  const latest = records.filter(({ year }) => Number(year) === 2020);
  const before = records.filter(({ year }) => Number(year) >= 2015 && Number(year) < 2020);
  const [sizeNow, sizeBefore] = [latest, before].map(({ length }) => length.toLocaleString('en'));

  await test.step('import an export', async () => {
    await desktop.answerDialogs(desktop.path('Research'));
    await desktop.drop(desktop.write('Abstracts.csv', Papa.unparse(records)));
    await expect(desktop.report).toContainText(`${records.length.toLocaleString('en')} documents added`, {
      timeout: 100_000,
    });
  });

  await test.step('see what changed', async () => {
    await desktop.button('Trends').click();
    await desktop.settled();
    await expect(page.getByLabel('Period to look at')).toHaveValue('2020');
    await page.getByLabel('Periods to compare with').selectOption('the 5 years before (2015–2019)');
    await expect(page.getByText(`${sizeNow} documents against ${sizeBefore}`)).toBeVisible();
    await page.getByRole('listbox', { name: 'Rising terms' }).getByText('BERT', { exact: true }).click();
    await expect(evidence.locator('mark').first()).toHaveText(/BERT|Bidirectional/);
    await desktop.illustrate('analyst-changes.webp');

    const changes = rowsOf(await desktop.exportAs('Export the changes', 'Table as CSV…', 'changes.csv'));
    const periods = rowsOf(await desktop.exportAs('Export', 'Table as CSV…', 'periods.csv'));
    const wordsIn = (year: number) =>
      Number(periods.find(({ period }) => period === String(year))!.period_words);
    const bert = changes.find(({ term }) => term === 'BERT')!;
    expect(bert).toMatchObject({
      period: '2020',
      change: 'rising',
      words: String(wordsIn(2020)),
      words_before: String([2015, 2016, 2017, 2018, 2019].map(wordsIn).reduce((a, b) => a + b)),
    });
    // Some of the abstracts have it only within a longer term, such as "multilingual BERT".
    for (const [found, abstracts] of [
      [bert.documents, latest],
      [bert.documents_before, before],
    ] as const) {
      const naming = abstracts.filter(({ title, text }) => /\bBERT\b/i.test(`${title} ${text}`)).length;
      expect(Number(found)).toBeLessThanOrEqual(naming);
      expect(Number(found)).toBeGreaterThan(naming / 2);
    }
    expect(changes.find(({ term }) => /^recurrent neural network/.test(term))).toMatchObject({
      change: 'fading',
    });
  });

  await test.step('chart some terms, and export the report', async () => {
    await page.getByRole('tab', { name: 'Chart' }).click();
    const removers = page
      .getByRole('list', { name: 'Charted terms' })
      .getByRole('button', { name: /^Remove/ });
    for (let left = 4; left > 0; left--) {
      await expect(removers).toHaveCount(left);
      await removers.first().click();
    }
    for (const term of ['LSTM', 'word embeddings', 'BERT']) {
      await page.getByLabel('Term to chart').fill(term);
      await page.keyboard.press('Enter');
      await expect(page.locator('.point', { hasText: `${term}, 2020` })).toHaveCount(1);
    }
    await expect(page.locator('.point', { hasText: 'BERT, ' })).toHaveCount(6);
    await expect(evidence.locator('mark').first()).toBeVisible();
    await desktop.illustrate('analyst-chart.webp');

    const report = String(await desktop.exportAs('Export', 'Report as a web page…', 'trends.html'));
    const text = report.replace(/<[^>]+>/g, ' ').replace(/\s+/g, ' ');
    expect(text).toContain('2020 compared with the 5 years before (2015–2019)');
    expect(text).toMatch(new RegExp(`documents in 2020 ${sizeNow}|${sizeNow} documents in 2020`));
    expect(text).toMatch(
      /Rising .* BERT .* Fading .* recurrent neural network.* Over time .*LSTM word embeddings BERT/,
    );
    expect(/Keywords of each period(.*?)<\/table>/s.exec(report)![1].match(/(?<=>)20\d\d(?=<)/g)).toEqual([
      '2015',
      '2016',
      '2017',
      '2018',
      '2019',
      '2020',
    ]);
    expect(report).toContain('<mark>');
    expect(report).not.toMatch(/<script|src=/);
  });

  await test.step('list the keywords that set the year apart', async () => {
    await desktop.button('Corpora').click();
    await page.getByRole('checkbox', { name: /^2020/ }).check();
    await desktop.button('Find their keywords').click();
    await desktop.button(/^Context/).click();
    await page.getByLabel('Add a filter').selectOption('date');
    await page.getByRole('dialog').getByRole('textbox', { name: /date/ }).fill('2015-2019');
    await page.keyboard.press('Enter');
    await expect(desktop.button(/^Context/)).toContainText(sizeBefore);
    await desktop.closeFlyout();
    await desktop.settled();
    await expect(evidence.locator('mark').first()).toBeVisible();
    await desktop.illustrate('analyst-keywords.webp');

    const terms = await desktop.terms.allTextContents();
    expect(terms).toContain('sign language');
    const report = String(await desktop.exportAs('Export', 'Report as a web page…', 'keywords.html'));
    expect(terms.filter((term) => !report.includes(term))).toEqual([]);
    for (const size of [sizeNow, sizeBefore]) expect(report).toContain(`${size} documents`);
  });
});
