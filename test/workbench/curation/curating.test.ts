import { copyFileSync, statSync } from 'node:fs';
import { afterAll, describe, expect, it } from 'vitest';
import type { DocumentEdit } from '../../../src/contract/curation';
import type { DocumentSet } from '../../../src/contract/documents';
import { Project } from '../../../src/project/project';
import { commandIn } from '../../cli/headword';
import { scratchFolder } from '../../support/scratch';
import { lacksSharedData, sharedData } from '../../support/shared-data';
import { manyRecords, open, where, withWorkbench } from '../support';
import { expectConsistent, storesOf } from './stored';

const { folder, newProject, jsonLines, write } = scratchFolder();
const path = newProject();
const workbench = open(path, 1);
afterAll(() => workbench.close());
const call: typeof workbench.call = (...args) => workbench.call(...args);

async function corpusOf(corpus: string, records: object[]) {
  const request = { corpus, paths: [jsonLines(records)] };
  await call('corpora.import', request);
  const set = { corpus };
  const rowsOf = async (narrowing: Partial<DocumentSet> = {}) =>
    (await call('documents.page', { set: { corpus, ...narrowing }, offset: 0, limit: 500 })).rows;
  const numbers = (await rowsOf()).map(({ number }) => number);
  return {
    set,
    numbers,
    again: () => call('corpora.import', request),
    ids: async (narrowing?: Partial<DocumentSet>) => (await rowsOf(narrowing)).map(({ id }) => id),
    read: (place: number) => call('documents.read', { number: numbers[place] }),
    edit: (edit: DocumentEdit, place?: number) =>
      call('documents.edit', { set, numbers: place === undefined ? null : [numbers[place]], edit }),
  };
}

const termsOf = async (corpus: string, more = {}) =>
  (await call('selection.run', { target: { corpus }, k: 50, ...more })).keywords.map(({ term }) => term);

describe('editing documents', () => {
  it('changes fields whatever their letter case, and counts only the documents that changed', async () => {
    const { edit, read, ids, set } = await corpusOf('fields', [
      { id: 'a', text: 'Bogs.', Topic: 'Peat', keywords: 'bog; moss' },
      { id: 'b', text: 'Bees.', Topic: 'honey', Theme: 'hives' },
    ]);
    expect(await edit({ kind: 'replace', field: 'topic', value: 'PEAT', by: 'turf' })).toMatchObject({
      description: 'Replace “PEAT” with “turf” in 1 document of “fields”',
    });
    await edit({ kind: 'add', field: 'Keywords', values: ['BOG', 'survey'] });
    await edit({ kind: 'remove', field: 'keywords', values: ['Moss'] });
    await edit({ kind: 'rename', field: 'Topic', to: 'Theme' });
    await call('documents.edit', {
      set: { ...set, where: where('theme', 'hives') },
      numbers: null,
      edit: { kind: 'set', field: 'Shelf', values: ['B2'] },
    });
    expect([await read(0), await read(1)].map(({ keywords, fields }) => [keywords, fields])).toEqual([
      [['bog', 'survey'], { Theme: 'turf' }],
      [['BOG', 'survey'], { Theme: ['hives', 'honey'], Shelf: 'B2' }],
    ]);
    expect(await ids({ where: where('shelf', 'b2') })).toEqual(['b']);
    expect(await edit({ kind: 'remove', field: 'keywords', values: ['absent'] })).toBeNull();
  });

  it('says that a person set a date, and refuses what is unclear', async () => {
    const { edit, read } = await corpusOf('dates', manyRecords(2));
    await edit({ kind: 'date', date: '7 March 2019' }, 0);
    expect(await read(0)).toMatchObject({
      date: '2019-03-07',
      origin: { dateSource: 'an edit made by hand' },
    });
    await expect(edit({ kind: 'date', date: '01/02/2024' })).rejects.toThrow('2024-02-01 or 2024-01-02');
    await expect(edit({ kind: 'date', date: 'soon' })).rejects.toThrow('not a clear date');
    await expect(edit({ kind: 'language', language: 'no such tongue' })).rejects.toThrow('not a language');
    await expect(edit({ kind: 'rename', field: 'group', to: 'Year' })).rejects.toThrow(
      'part of every document',
    );
    await expect(edit({ kind: 'title', title: 'All' })).rejects.toThrow('one document');
  });

  it('is followed by searches, selections and totals', async () => {
    const { edit, ids, read } = await corpusOf('titles', manyRecords(6));
    expect(await termsOf('titles', { minDf: 1 })).not.toContain('zebra');
    await edit({ kind: 'title', title: 'The zebra' }, 1);
    expect(await termsOf('titles', { minDf: 1 })).toContain('zebra');
    expect(await ids({ search: 'zebra' })).toEqual(['r1']);
    await call('corpora.undo', {});
    expect(await termsOf('titles', { minDf: 1 })).not.toContain('zebra');
    expect(await ids({ search: 'zebra' })).toEqual([]);

    await edit({ kind: 'language', language: 'French' }, 2);
    expect(await read(2)).toMatchObject({ language: 'fr', origin: { languageSource: 'chosen' } });
    expect(await ids({ where: where('language', 'fr') })).toEqual(['r2']);
    expectConsistent(path);
  });

  it('outlasts importing the file again, as a deletion does until the space is freed', async () => {
    const { edit, read, again, ids, set, numbers } = await corpusOf('again', manyRecords(3));
    await edit({ kind: 'set', field: 'group', values: ['mine'] });
    await edit({ kind: 'title', title: 'Mine' }, 0);
    await call('documents.delete', { set, numbers: [numbers[2]] });
    const problems = [
      { severity: 'warning', message: expect.stringContaining('“r2” was deleted or merged') },
    ];
    expect(await again()).toMatchObject({ added: 0, unchanged: 3, errors: 0, problems });
    expect(await read(0)).toMatchObject({ title: 'Mine', fields: { group: 'mine' } });
    const other = await call('corpora.import', {
      ...set,
      paths: [jsonLines([{ id: 'r2', text: 'Another.' }])],
    });
    expect(other).toMatchObject({ added: 0, errors: 1 });

    await call('corpora.freeSpace', {});
    expect(await again()).toMatchObject({ added: 1, errors: 0 });
    expect(await ids()).toEqual(['r0', 'r1', 'r2']);
  });
});

describe('a corpus', () => {
  it('is renamed in the draft and in saved runs too', async () => {
    await corpusOf('old', manyRecords(30));
    const settings = {
      target: { corpus: 'OLD', where: where('group', 'g1') },
      context: { kind: 'documents', corpus: 'old' },
    } as const;
    await call('draft.write', settings);
    const { id } = await call('runs.save', { name: 'run', settings });
    await call('corpora.describe', { corpus: 'old', name: 'new', description: 'Surveys' });
    const named = (corpus: string) => ({ target: { corpus }, context: { corpus } });
    expect(await call('draft.read', {})).toMatchObject(named('new'));
    expect(await call('runs.open', { id })).toMatchObject({
      settings: named('new'),
      selection: { settings: named('new') },
    });
    expect(await call('corpora.undo', {})).toMatchObject({ corpus: 'old', formerName: 'new' });
    expect(await call('draft.read', {})).toMatchObject(named('old'));

    await corpusOf('taken', manyRecords(1));
    await expect(call('corpora.describe', { corpus: 'old', name: 'Taken', description: '' })).rejects.toThrow(
      'already has',
    );
  });

  it('comes back under another name if its own has been taken', async () => {
    await corpusOf('twice', manyRecords(3));
    await call('corpora.delete', { corpus: 'twice' });
    await corpusOf('twice', manyRecords(1));
    await call('corpora.undo', {});
    const sizes = Object.fromEntries(
      (await call('corpora.list', {})).map(({ name, documents }) => [name, documents]),
    );
    expect(sizes).toMatchObject({ twice: 1, 'twice (2)': 3 });
  });

  it('keeps a saved run’s passages until its space is freed, which shrinks the file and lowers no revision', async () => {
    const { edit, set } = await corpusOf('large', manyRecords(1500));
    const { id } = await call('runs.save', { name: 'run', settings: { target: set } });
    const [{ key }] = (await call('runs.open', { id })).selection.keywords;
    const passages = () => call('selection.passages', { source: { run: id }, key, offset: 0, limit: 1 });
    await edit({ kind: 'date', date: '2020' });
    await call('corpora.delete', set);
    expect((await passages()).rows).toHaveLength(1);

    const before = Project.snapshot(path);
    const [{ edits }, bytes] = [before.corpora.revision(), before.bytes()];
    before.close();
    const { freedBytes } = await call('corpora.freeSpace', {});
    expect(freedBytes).toBeGreaterThan(500_000);
    expect(statSync(path).size).toBe(bytes - freedBytes);
    const after = Project.snapshot(path);
    expect(after.corpora.revision().edits).toBeGreaterThan(edits);
    after.close();
    await expect(passages()).rejects.toThrow('have been deleted');
    expect(await call('corpora.history', {})).toMatchObject({ undo: null, deletedDocuments: 0 });
  });
});

describe('a change to many documents', () => {
  it('is undone whole after a cancellation, a crash, or a restart', async () => {
    const [big, crashed] = [newProject(), newProject()];
    const everything = { set: { corpus: 'c' }, numbers: null };
    const edit = {
      kind: 'add',
      field: 'keywords',
      values: Array.from({ length: 100 }, (_, i) => `k${i}`),
    } as const;
    const before = await withWorkbench(big, async (other) => {
      await other.call('corpora.import', { corpus: 'c', paths: [jsonLines(manyRecords(1500))] });
      const before = JSON.stringify(storesOf(big));
      const stop = new AbortController();
      const onProgress = ({ done }: { done: number }) => {
        if (done === 0 || stop.signal.aborted) return;
        // The files as a crash would leave them.
        for (const ending of ['', '-wal']) copyFileSync(big + ending, crashed + ending);
        stop.abort();
      };
      await expect(
        other.call('documents.edit', { ...everything, edit }, { signal: stop.signal, onProgress }),
      ).rejects.toThrow('Cancelled');
      expect(JSON.stringify(storesOf(big))).toBe(before);
      expect(await other.call('corpora.history', {})).toMatchObject({ changes: 0 });
      await other.call('documents.delete', everything);
      return before;
    });
    expect(JSON.stringify(storesOf(crashed))).not.toBe(before);
    expect(await withWorkbench(crashed, (other) => other.call('corpora.history', {}))).toMatchObject({
      changes: 0,
    });
    await withWorkbench(big, (other) => other.call('corpora.undo', {}));
    for (const file of [crashed, big]) expect(JSON.stringify(storesOf(file))).toBe(before);
  });
});

describe('duplicates', () => {
  const records = [
    { id: 'thin', title: 'Bogs', date: '2019-03', DOI: '10.1000/a', keywords: 'Peat; moss', pages: '1–9' },
    {
      id: 'full',
      title: 'Raised bogs',
      date: '2019',
      doi: '10.1000/A',
      keywords: 'peat',
      text: 'Bogs hold carbon.',
    },
  ];

  it('merge into the fullest record, or the chosen one, which takes what it lacks', async () => {
    const { set, numbers, read, ids } = await corpusOf('merging', records);
    const [group] = await call('duplicates.find', set);
    expect(group).toMatchObject({ reasons: ['doi'], documents: [{ id: 'full' }, { id: 'thin' }] });
    await call('duplicates.merge', { ...set, groups: [{ numbers }] });
    expect(await ids()).toEqual(['full']);
    expect(await read(1)).toMatchObject({
      title: 'Raised bogs',
      date: '2019-03',
      keywords: ['peat', 'moss'],
    });
    expect((await read(1)).fields).toEqual({ DOI: '10.1000/A', pages: '1–9' });

    await call('corpora.undo', {});
    await call('duplicates.merge', { ...set, groups: [{ numbers, keep: numbers[0] }] });
    expect(await read(0)).toMatchObject({ title: 'Bogs', text: 'Bogs hold carbon.', words: 4 });
    expect(await ids({ search: 'carbon' })).toEqual(['thin']);
    await expect(call('duplicates.merge', { ...set, groups: [{ numbers }] })).rejects.toThrow('no longer');
  });

  it('stay marked as distinct until another record joins them', async () => {
    const { set, numbers } = await corpusOf('marking', records);
    await call('duplicates.mark', { ...set, numbers, areDistinct: true });
    expect(await call('duplicates.find', set)).toMatchObject([{ areDistinct: true }]);
    await corpusOf('marking', [{ ...records[0], id: 'third' }]);
    expect(await call('duplicates.find', set)).toMatchObject([{ areDistinct: false }]);
  });

  it.skipIf(lacksSharedData('records/scopus.csv'))(
    'are found in an export that was imported under other ids',
    async () => {
      const { added } = await call('corpora.import', {
        corpus: 'scopus',
        paths: [sharedData('records/scopus.csv')],
      });
      const before = await call('duplicates.find', { corpus: 'scopus' });
      const { rows } = await call('documents.page', { set: { corpus: 'scopus' }, offset: 0, limit: 500 });
      await corpusOf(
        'scopus',
        rows.map(({ title, date }, id) => ({ id, title: title.toUpperCase(), date })),
      );
      expect([before.length, (await call('duplicates.find', { corpus: 'scopus' })).length]).toEqual([
        0,
        added,
      ]);
    },
  );
});

describe('the stop list', () => {
  it('leaves terms out of selections, on the command line too, while a saved run keeps its own', async () => {
    const texts = [1, 2, 3, 4].map((id) => ({
      id,
      text: `The annual reports of ${id} are on the annual rainfall at ${id}.`,
    }));
    const { set } = await corpusOf('stopping', texts);
    const { id } = await call('runs.save', { name: 'before', settings: { target: set } });
    const terms = await call('stopList.readFile', { path: write('stop.txt', '\ufeffAnnual Report\r\n\r\n') });
    await call('stopList.write', { terms });

    const { keywords, notes } = await call('selection.run', { target: set });
    expect(keywords.map(({ term }) => term)).toEqual(['annual rainfall']);
    expect(notes).toContain('The project’s stop list left out 1 candidate term.');
    expect(await call('selection.scatter', { source: { run: id } })).toHaveLength(2);
    const { out } = await commandIn(folder)('select', 'stopping', '--project', path);
    expect([out.includes('annual rainfall'), out.includes('annual report')]).toEqual([true, false]);

    const later = await call('runs.save', { name: 'after', settings: { target: set } });
    await call('corpora.undo', {});
    expect(await termsOf('stopping')).toHaveLength(2);
    expect(await call('selection.scatter', { source: { run: later.id } })).toHaveLength(1);
  });
});
