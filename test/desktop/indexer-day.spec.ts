import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { binaryMarc } from '../formats/records/samples';
import { ROOT, test } from './desktop';
import { command, press } from './keyboard';

const FAO = join(ROOT, '../shared/data/indexing/fao780');
const REVIEWED = 4;

test.skip(!existsSync(FAO), 'It needs ../shared/data/indexing/fao780.');

/** Documents of the test split, as catalogue records with no subjects. FAO's own subjects guide the review. */
function arrivals() {
  const lines = gunzipSync(readFileSync(join(FAO, 'test.jsonl.gz')))
    .toString()
    .split('\n');
  return lines.slice(0, 12).map((line) => {
    const { id, text, subjects, keywords } = JSON.parse(line);
    const words = (length: number) =>
      text
        .slice(0, length)
        .replace(/\s+\S*$/, '')
        .replace(/\s+/g, ' ');
    const fields: [string, string][] = [
      ['001', id],
      ['245', `00‡a${words(70)}`],
      ['520', `  ‡a${words(8000)}`],
    ];
    return { id, fields, uris: subjects as string[], labels: keywords as string[] };
  });
}

/** Reads ISO 2709 by its directory, without Headword's reader. */
function readMarc(path: string) {
  const records = [];
  for (
    let rest = readFileSync(path);
    rest.length > 0;
    rest = rest.subarray(Number(rest.toString('latin1', 0, 5)))
  ) {
    const base = Number(rest.toString('latin1', 12, 17));
    const entries = [...rest.toString('latin1', 24, base - 1).matchAll(/(\d{3})(\d{4})(\d{5})/g)];
    records.push(
      entries.map(([, tag, length, start]) => [
        tag,
        rest.toString('utf8', base + +start, base + +start + +length - 1).replaceAll('\x1f', '‡'),
      ]),
    );
  }
  return records;
}

test('an indexer trains on fao780, reviews a batch, and exports MARC', async ({ desktop }) => {
  test.setTimeout(600_000);
  const { page } = desktop;
  const slowly = { timeout: 240_000 };
  const dialog = page.getByRole('dialog');
  const books = arrivals();

  await desktop.newProject('Library');
  await desktop.answerDialogs(join(FAO, 'vocabulary.rdf.gz'));
  await command(page, 'Import Vocabulary');
  await dialog.getByLabel('Name', { exact: true }).fill('AGROVOC');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('tree')).toBeVisible(slowly);
  for (const [corpus, path, count] of [
    ['Catalogue', join(FAO, 'train.jsonl.gz'), 585],
    ['Arrivals', desktop.write('new.mrc', Buffer.concat(books.map(({ fields }) => binaryMarc(fields)))), 12],
  ] as const) {
    await desktop.answerDialogs(path);
    await command(page, 'Import Files');
    await dialog.getByLabel('Corpus name').fill(corpus);
    await press(desktop.button('Import'));
    await expect(desktop.report).toContainText(`${count} documents added`, slowly);
  }

  // Each form must offer the right corpus by itself.
  await command(page, 'Indexing');
  await press(desktop.button('Go to Models'));
  await press(desktop.button('Train a model…'));
  await expect(dialog).toContainText('585 of 585 documents have subjects');
  await press(desktop.button('Train'));
  const model = page.getByRole('region', { name: 'Model', exact: true });
  await expect(model).toContainText('on 585 held-out documents', slowly);
  expect(Number(/F1@5 (\S+)/.exec(await model.innerText())![1])).toBeGreaterThan(0.35);
  await desktop.illustrate('indexer-model.webp');

  await command(page, 'Review with it');
  await expect(dialog).toContainText('12 documents to review');
  await dialog.getByLabel('Name', { exact: true }).fill('New this week');
  await page.keyboard.press('Enter');

  await expect(desktop.button(/^Indexer: ./)).toBeVisible(slowly);
  await command(page, 'Indexer:');
  await dialog.getByRole('textbox').fill('Desk one');
  await page.keyboard.press('Enter');
  await expect(desktop.button('Indexer: Desk one')).toBeVisible();
  await expect(dialog).toHaveCount(0);

  const rows = page.getByRole('listbox', { name: 'Subjects' }).locator('.desk-row');
  const says = (text: string) => expect(page.locator('.desk-message')).toContainText(text);
  /** For each reviewed record, its subjects, with the score of those that were suggested. */
  const given: Map<string, string | undefined>[] = [];
  for (const [index, { labels, fields }] of books.slice(0, REVIEWED).entries()) {
    await expect(page.getByRole('article').getByRole('heading')).toContainText(
      fields[1][1].slice(4, 40),
      slowly,
    );
    await expect(rows).toHaveCount(10, slowly);
    const suggested = await rows.locator('.desk-label').allInnerTexts();
    const scores = await rows.locator('.desk-score').allInnerTexts();
    const subjects = new Map<string, string | undefined>();
    for (const [row, label] of suggested.slice(0, 6).entries()) {
      await page.keyboard.press(labels.includes(label) ? 'a' : 'r');
      if (labels.includes(label)) subjects.set(label, scores[row]);
    }
    await says(`“${suggested[5]}”`);
    if (index === 1) await desktop.illustrate('indexer-desk.webp');
    const missed = labels.find((label) => !suggested.includes(label));
    if (missed) {
      await page.keyboard.type(`s${missed}\n`);
      await says(`“${missed}”`);
      subjects.set(missed, undefined);
    }
    given.push(subjects);
    await page.keyboard.press('Enter');
    await expect(page.getByText(`${index + 1} of 12 reviewed`)).toBeVisible();
  }
  const total = given.reduce((sum, { size }) => sum + size, 0);
  expect(total).toBeGreaterThan(2 * REVIEWED);
  expect([...given[0].values()]).toContain(undefined);

  await command(page, 'export', 'ExportTab');
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText(`12 documents, with ${total} new subjects in ${REVIEWED} of them`);
  // This title has markup in it, which must stay text.
  await expect(preview).toContainText('245 00 $a <title>Upwelling');
  await expect(page.getByLabel(/^MARC source code/)).toHaveValue('agrovoc');
  await desktop.button('Next document').press('Enter');
  await expect(preview.getByRole('insertion')).toHaveCount(2 * given[1].size);
  await desktop.illustrate('indexer-export.webp');
  await desktop.answerDialogs(desktop.path('reviewed.mrc'));
  await desktop.menu('export');
  await expect(page.getByText('Saved reviewed.mrc, with 12 documents.')).toBeVisible();

  const records = readMarc(desktop.path('reviewed.mrc'));
  expect(records.map((fields) => fields.slice(0, 3))).toEqual(books.map(({ fields }) => fields));
  for (const [index, fields] of records.entries()) {
    const tagged = (wanted: string) => fields.filter(([tag]) => tag === wanted).map(([, text]) => text);
    const written = tagged('650').map((field) => {
      const [, link, label, uri] = /^ 7(‡8\d+\\p)‡a(.+)‡2agrovoc‡0(.+)$/.exec(field)!;
      const note = tagged('883').find((other) => other.includes(link))!;
      const score = /‡c([\d.]+)/.exec(note)?.[1];
      expect(books[index].uris).toContain(uri);
      expect(note).toMatch(score ? /^1 .*model AGROVOC from Catalogue/ : /^2 /);
      return [label, score] as const;
    });
    expect(new Map(written)).toEqual(given[index] ?? new Map());
    expect(fields).toHaveLength(3 + 2 * written.length);
  }

  // The rest of the batch goes out as suggested, and says so.
  await page.getByLabel('Include unreviewed suggestions').press('Space');
  await page.getByLabel('Lowest score').press('Home');
  await page.getByLabel(/^MARC source code/).fill('local');
  await expect(preview).toContainText(`12 documents, with ${total + 80} new subjects`);
  await expect(preview.getByRole('insertion').first()).toContainText('$2 local');
  await desktop.answerDialogs(desktop.path('all.mrc'));
  await desktop.button('Export…').press('Enter');
  await expect(page.getByText('Saved all.mrc')).toBeVisible();
  const notes = readMarc(desktop.path('all.mrc'))
    .flat()
    .filter(([tag]) => tag === '883');
  expect(notes.filter(([, text]) => text.startsWith('0'))).toHaveLength(80);

  await page.getByLabel('Include unreviewed suggestions').press('Space');
  await page.getByLabel('Only those that gain a subject').press('Space');
  await page.getByLabel('Format').selectOption('xlsx');
  await expect(preview).toContainText(`${REVIEWED} documents, with ${total} new subjects`);
  await expect(preview.getByRole('row', { name: /accepted|added/ })).toHaveCount(given[1].size);
});
