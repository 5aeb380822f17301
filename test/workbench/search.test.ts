import Database from 'better-sqlite3';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { DocumentOrder } from '../../src/contract/documents';
import { parseSearch } from '../../src/core/search/query';
import { MIGRATIONS } from '../../src/project/migrations';
import { Project } from '../../src/project/project';
import { openForWriting } from '../../src/project/project-file';
import { makePaper } from '../support/make-pdf';
import { scratchFolder } from '../support/scratch';
import { open, where } from './support';

const scratch = scratchFolder();
const path = scratch.newProject();
const workbench = open(path, 1);
const corpus = 'notes';
const RECORDS = [
  { id: 'a', title: 'Wetlands', text: 'A raised bog lies beside the fen.', date: '2019', place: 'North' },
  { id: 'b', title: 'Raised bogs', text: 'Bogs hold carbon.', date: '2021-05', place: 'north' },
  { id: 'c', title: '“Étangs”', text: 'La forêt et le fen.', place: 'South', language: 'fr' },
  { id: 'd', title: '', text: '泥炭地的碳储存', date: '2021', place: 'East', language: 'zh' },
];

beforeAll(() => workbench.call('corpora.import', { paths: [scratch.jsonLines(RECORDS)], corpus }));
afterAll(() => workbench.close());

const page = (search: string, order?: DocumentOrder) =>
  workbench.call('documents.page', { set: { corpus, search }, order, offset: 0, limit: 10 });
const ids = async (search: string, order?: DocumentOrder) =>
  (await page(search, order)).rows.map(({ id }) => id).join('');

it.each([
  ['BOG', 'ba'],
  ['"bog"', 'a'],
  ['“raised bog”', 'ba'],
  ['"bog raised"', ''],
  ['"raised bo"*', 'ba'],
  ['wet*', 'a'],
  ['etang foret', 'c'],
  ['储存', 'd'],
  ['存储', ''],
  ['bog -fen', 'b'],
  ['-fen', 'bd'],
  ['fen carbon OR wetland', 'a'],
  ['(fen foret) OR (bog AND carbon) -"la foret"', 'b'],
  ['NOT (bog OR fen)', 'd'],
  ['foret OR -fen', 'bcd'],
  ['"raised bog', 'ba'],
  ['bog OR', 'ba'],
  ['bog - fen)', 'a'],
  ['bog -- fen', 'a'],
  ['title:bog', ''],
  ['*?!', 'abcd'],
])('finds %s', async (search, expected) => expect(await ids(search)).toBe(expected));

it('takes any text as a search, and parts the corpus between it and its opposite', () => {
  const project = Project.snapshot(path);
  const all = project.documents.numbersIn(1);
  const piece = fc.oneof(
    fc.constantFrom('bog', 'fen', ' ', ' ', ' OR ', ' NOT ', ' NEAR', ...'"()-*:^+{\'\0'),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const examples = [
    '(a OR -'.repeat(280),
    '-(a b OR '.repeat(200),
    'a '.repeat(1000),
    'ab OR '.repeat(330),
    '-a '.repeat(600),
  ];
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 30, size: 'max' }), (text) => {
      const query = parseSearch(text);
      if (!query) return;
      const found = project.search.rank(project.search.filter(all, query), query);
      expect([...found, ...project.search.filter(all, { not: query })].sort()).toEqual(all);
    }),
    { seed: 1, numRuns: 500, examples: examples.map((text): [string] => [text]) },
  );
  project.close();
});

it('marks the title, a passage and the document', async () => {
  const [{ number, found }] = (await page('bog')).rows;
  expect(found).toEqual({
    inTitle: [{ start: 7, end: 11 }],
    passage: { text: 'Bogs hold carbon.', marks: [{ start: 0, end: 4 }], page: null },
  });
  expect((await workbench.call('documents.read', { number, search: 'bog' })).found).toEqual([
    { part: 'title', start: 7, end: 11 },
    { part: 'text', start: 0, end: 4 },
  ]);
});

it('gives the page of a passage', async () => {
  const paper = makePaper('Mires', 'The bog lies here.', 'Carbon is held below.', 'The fen is far off.');
  await workbench.call('corpora.import', { paths: [scratch.write('mires.pdf', paper)], corpus: 'papers' });
  const pageOf = async (search: string) => {
    const set = { corpus: 'papers', search };
    return (await workbench.call('documents.page', { set, offset: 0, limit: 1 })).rows[0].found!.passage!
      .page;
  };
  expect([await pageOf('bog'), await pageOf('carbon'), await pageOf('fen')]).toEqual([1, 2, 3]);
});

it('sorts, with undated documents last either way', async () => {
  expect(await ids('', { by: 'title', isDescending: false })).toBe('dcba');
  expect(await ids('', { by: 'date', isDescending: false })).toBe('adbc');
  expect(await ids('', { by: 'date', isDescending: true })).toBe('bdac');
  expect(await ids('bog', { by: 'words', isDescending: true })).toBe('ab');
});

it('gives part of a whole corpus, and the documents at some places of a list', async () => {
  const { total, rows } = await workbench.call('documents.page', { set: { corpus }, offset: 1, limit: 2 });
  expect([total, ...rows.map(({ id }) => id)]).toEqual([4, 'b', 'c']);
  const list = { set: { corpus }, order: { by: 'title', isDescending: false } } as const;
  const numbers = await workbench.call('documents.numbersAt', { ...list, ranges: [[1, 2]] });
  expect([...numbers]).toEqual([rows[1].number, rows[0].number]);
});

it('counts a facet under the search and the other conditions', async () => {
  const facet = async (field: string, search: string) => {
    const set = { corpus, search, where: where('Place', 'south') };
    return (await workbench.call('documents.facet', { set, field, limit: 1 })).values;
  };
  expect(await facet('place', 'bog')).toEqual([
    { value: 'North', documents: 2, isChosen: false },
    { value: 'South', documents: 0, isChosen: true },
  ]);
  expect(await facet('language', 'fen')).toEqual([{ value: 'fr', documents: 1, isChosen: false }]);
});

it('leads from each bar of the overview to just its documents', async () => {
  const spread = Array.from({ length: 150 }, (_, i) => ({
    text: 'fen '.repeat(i ? i : 900),
    year: 1850 + i,
  }));
  await workbench.call('corpora.import', { paths: [scratch.jsonLines(spread)], corpus: 'spread' });
  for (const [corpus, size] of [
    ['notes', 4],
    ['spread', 150],
  ] as const) {
    const { years, languages, lengths, undated } = await workbench.call('documents.overview', {
      set: { corpus },
    });
    for (const [field, bars] of Object.entries({ year: years, language: languages, 'word count': lengths })) {
      expect(bars.reduce((sum, bar) => sum + bar.documents, field === 'year' ? undated : 0)).toBe(size);
      for (const { value, documents } of bars)
        expect(await workbench.call('documents.count', { set: { corpus, where: where(field, value) } })).toBe(
          documents,
        );
    }
  }
});

it('takes a search as target and as context, and says when it finds nothing', async () => {
  const run = (target: string, search: string) =>
    workbench.call('selection.run', {
      target: { corpus, search: target },
      context: { kind: 'rest', search },
    });
  expect((await run('carbon', 'fen')).keywords.map(({ term }) => term)).toContain('carbon');
  await expect(run('heath', 'fen')).rejects.toThrow('matches the search “heath”');
  await expect(run('bog', 'carbon')).rejects.toThrow(
    'every document that matches search=carbon is in the target',
  );
});

it('saves, replaces, renames and deletes filters', async () => {
  const list = () => workbench.call('filters.list', { corpus });
  await workbench.call('filters.save', { corpus, name: 'Peat', search: 'fen' });
  await workbench.call('filters.save', { corpus, name: 'peat', search: 'bog', where: where('year', '2021') });
  await workbench.call('filters.save', { corpus, name: 'Woods', search: 'foret' });
  const [peat, woods] = await list();
  expect(peat).toMatchObject({ name: 'peat', search: 'bog', where: where('year', '2021') });
  await expect(workbench.call('filters.rename', { id: woods.id, name: 'PEAT' })).rejects.toThrow(
    'already has',
  );
  await workbench.call('filters.rename', { id: woods.id, name: 'Forests' });
  await workbench.call('filters.delete', { id: peat.id });
  expect(await list()).toEqual([{ ...woods, name: 'Forests' }]);
});

describe('the index', () => {
  it('puts titles first among more matches than it scores', () => {
    const project = Project.snapshot(path);
    const many = Array.from({ length: 10_001 }, (_, i) => i + 1);
    expect(project.search.rank(many, parseSearch('bog -heath')!).slice(0, 3)).toEqual([2, 1, 3]);
    project.close();
  });

  it('follows a new title, a deletion and their undoing', async () => {
    const chosen = { set: { corpus }, numbers: [1] };
    expect(await ids('wetland')).toBe('a');
    await workbench.call('documents.edit', { ...chosen, edit: { kind: 'title', title: 'Mires' } });
    expect([await ids('wetland'), await ids('mire')]).toEqual(['', 'a']);
    await workbench.call('documents.delete', chosen);
    expect(await ids('mire')).toBe('');
    await workbench.call('corpora.undo', {});
    await workbench.call('corpora.undo', {});
    expect([await ids('mire'), await ids('wetland')]).toEqual(['', 'a']);
  });

  it('is made for a project of the earlier format, and follows edits and deletions', () => {
    const old = scratch.newProject();
    openForWriting(old, true, MIGRATIONS.slice(0, 2))
      .exec(
        `INSERT INTO corpus VALUES (1, 'old', '');
         INSERT INTO document VALUES (1, 1, 'a', NULL, 'en', 1), (2, 1, 'b', NULL, 'en', 1);
         INSERT INTO content VALUES (1, 'Bog', '[]', '[]', '{}', ''), (2, '', '[]', '[]', '{}', 'Bogs');`,
      )
      .close();
    const found = (search: string) => {
      const project = Project.write(old, false);
      const numbers = project.search.filter([1, 2], parseSearch(search)!);
      project.close();
      return numbers;
    };
    expect(found('bog')).toEqual([1, 2]);
    new Database(old)
      .exec("UPDATE content SET title = 'Fen' WHERE document = 1; DELETE FROM document WHERE number = 2")
      .close();
    expect([found('bog'), found('fen')]).toEqual([[], [1]]);
  });
});
