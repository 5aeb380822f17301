import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { beforeAll, describe, expect, it } from 'vitest';
import { SUBJECT_FORMAT_IDS } from '../../../src/contract/subject-export';
import { FileNames } from '../../../src/formats/subjects/file-names';
import { SEEDED } from '../../formats/support';
import { lacksSharedData, sharedData } from '../../support/shared-data';
import { concepts, openDesk, uri } from './desk';

const { folder, write, jsonLines, workbench, addVocabulary, load } = openDesk();
const LABELS = { forest: 'Forêts', peat: 'Peat', oak: 'Oaks', sum: '=SUM(A1)', pipe: 'Ash||elm' };
let woods: number;
beforeAll(async () => {
  woods = await addVocabulary(`${concepts(LABELS)} <${uri('oak')}> skos:prefLabel "Chênes"@fr .`);
});

const NOTES = [
  { id: 'a', title: 'A walk', text: 'Under the\ttrees,\nat dusk.', subjects: [uri('oak')] },
  { id: 'b', title: '@home', text: 'Cutting peat.' },
];
async function loadNotes() {
  const notes = await load(jsonLines(NOTES), woods);
  notes.decide(0, [uri('forest')]);
  notes.decide(1, [uri('sum')], { verdict: 'added', score: null, suggestedBy: null });
  return notes;
}
const rowsOf = (text: string) => Papa.parse<string[]>(text.trim()).data;
const labelsIn = ({ text }: { text: string }) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).label);

describe('which subjects go out', () => {
  it('adds unreviewed suggestions only when asked, best first, and none once a review is finished', async () => {
    const notes = await load(jsonLines([NOTES[1]]), woods);
    notes.suggest(0, { sum: 0.95, forest: 0.9, peat: 0.3, oak: 0.6, pipe: 0.29 });
    notes.decide(0, [uri('forest')]);
    notes.decide(0, [uri('sum')], { verdict: 'rejected' });
    const given = async (most?: number) =>
      labelsIn(await notes.exported('jsonl', { suggestions: most ? { threshold: 0.3, most } : null }));
    expect(await given()).toEqual(['Forêts']);
    expect(await given(9)).toEqual(['Forêts', 'Oaks', 'Peat']);
    expect(await given(1)).toEqual(['Forêts', 'Oaks']);
    notes.finish(0);
    expect(await given(9)).toEqual(['Forêts']);
  });

  it('takes labels from the chosen language, and names those that have none', async () => {
    const file = await (await loadNotes()).exported('jsonl', { language: 'fr' });
    expect(labelsIn(file)).toEqual(['Chênes', 'Forêts', '=SUM(A1)']);
    expect(file.warnings).toEqual([expect.stringMatching(/no label in French.*“Forêts”/)]);
  });

  it('follows a merge, and names a deprecated concept that it leaves out', async () => {
    const vocabulary = await addVocabulary(concepts(LABELS));
    const notes = await load(jsonLines([NOTES[1]]), vocabulary);
    notes.decide(0, ['oak', 'peat'].map(uri));
    await workbench.call('vocabulary.edit', {
      vocabulary,
      language: 'en',
      edits: [
        { type: 'merge', concepts: [uri('oak')], into: uri('forest') },
        { type: 'deprecate', concepts: [uri('peat')] },
      ],
    });
    const file = await notes.exported('jsonl');
    expect(labelsIn(file)).toEqual(['Forêts']);
    expect(file.warnings).toEqual([expect.stringMatching(/deprecated.*“Peat”/)]);
  });

  it.each(SUBJECT_FORMAT_IDS)('%s surveys and previews what it writes, and can keep to gains', async (as) => {
    const notes = await load(jsonLines(NOTES), woods);
    await expect(notes.exported(as, { onlyGained: true })).rejects.toThrow('No document has gained');
    notes.decide(1, [uri('forest')]);
    expect(await notes.survey(as)).toMatchObject({ numbers: notes.numbers, firstGain: 1 });
    const survey = await notes.survey(as, { onlyGained: true });
    expect(survey).toMatchObject({ numbers: [notes.numbers[1]], gained: 1, added: 1 });
    expect(await notes.exported(as, { onlyGained: true })).toMatchObject(survey);
    expect(JSON.stringify(await notes.preview(as, 1))).toMatch(/Forêts|example.org\/forest/);
  });
});

it.each(['marc', 'ris', 'kea'] as const)('a preview of %s marks as new only what was gained', async (as) => {
  const notes = await load(jsonLines([{ ...NOTES[0], keywords: ['dusk'] }]), woods);
  notes.decide(0, [uri('forest')]);
  const preview = await notes.preview(as);
  const marked = JSON.stringify('lines' in preview && preview.lines.filter(({ isNew }) => isNew));
  expect(marked).toContain('Forêts');
  expect(marked).not.toMatch(/Oaks|dusk/);
});

describe('RIS', () => {
  it('puts new keywords after the record’s own, and keeps tags that it does not know', async () => {
    const lines = ['TY  - JOUR', 'TI  - A walk', 'KW  - turf; oaks', 'ZZ  - kept', 'ER  - ', '', ''];
    const notes = await load(write('a.ris', lines.join('\n')), woods);
    notes.decide(0, ['oak', 'forest'].map(uri));
    expect((await notes.exported('ris')).text).toBe(lines.toSpliced(3, 0, 'KW  - Forêts').join('\r\n'));
  });

  it('makes a record that reads back, even where a text has a line like a tag', async () => {
    const record = { id: 'a', title: 'A walk', date: '2019-03', keywords: ['turf'] };
    const notes = await load(jsonLines([{ ...record, text: 'Dusk.\nER  - \nTY  - BOOK' }]), woods);
    notes.decide(0, [uri('forest')]);
    expect((await load((await notes.exported('ris')).path, woods)).records).toMatchObject([
      { ...record, text: 'Dusk. ER - TY - BOOK', keywords: ['turf', 'Forêts'] },
    ]);
  });

  it.skipIf(lacksSharedData('records')).each(['endnote', 'scopus', 'webofscience', 'zotero'])(
    'changes only the keywords of %s.ris, and only once',
    async (name) => {
      const papers = await load(sharedData(`records/${name}.ris`), woods);
      papers.numbers.forEach((_, at) => papers.decide(at, [uri('forest')]));
      const first = await papers.exported('ris');
      const returned = await load(first.path, woods);
      // A record with no identifier is named after its file.
      const content = (record: object) => ({ ...record, id: null });
      expect(returned.records.map(content)).toEqual(
        papers.records.map((record) => content({ ...record, keywords: [...record.keywords, 'Forêts'] })),
      );
      returned.numbers.forEach((_, at) => returned.decide(at, [uri('forest')]));
      expect(await returned.exported('ris')).toMatchObject({ added: 0, text: first.text });
    },
  );
});

describe('DSpace', () => {
  const ITEMS = [
    'id,collection,dc.title[en],dc.subject[en],dc.subject.ddc',
    '17,1/2,A walk,Turf::t1::600||oaks,333',
    '18,1/2,A ride,,',
  ].join('\n');

  it('keeps the values that a column has, with their authorities', async () => {
    const items = await load(write('items.csv', ITEMS), woods);
    items.decide(0, ['oak', 'forest', 'pipe'].map(uri));
    items.decide(1, [uri('sum')]);
    const { text, warnings } = await items.exported('dspace');
    expect(text).toBe('id,dc.subject[en]\n17,Turf::t1::600||oaks||Forêts\n18,||=SUM(A1)\n');
    expect(warnings).toEqual([expect.stringMatching(/DSpace would split.*“Ash\|\|elm”/)]);
    expect(rowsOf((await items.exported('dspace', { column: 'dc.subject.ddc' })).text)[1]).toEqual([
      '17',
      '333||Forêts',
    ]);
  });

  it('warns of ids that are not DSpace’s', async () => {
    expect((await (await loadNotes()).survey('dspace')).warnings.join()).toContain('DSpace will refuse');
    const numbered = await load(jsonLines([{ id: '17', title: 'A walk' }]), woods);
    expect((await numbered.survey('dspace')).warnings.join()).toContain('whichever item has its id');
  });
});

describe('corpora for other tools', () => {
  it.each([
    ['kea', ['Oaks', 'Forêts']],
    ['annif', ['oak', 'forest'].map(uri)],
    ['annif-tsv', ['oak', 'forest'].map(uri)],
  ] as const)('%s reads back with its texts and subjects', async (as, subjects) => {
    const { records } = await load((await (await loadNotes()).exported(as)).path, woods);
    expect(records).toHaveLength(2);
    expect(records[0].text.replace(/\s+/g, ' ')).toBe('A walk Under the trees, at dusk.');
    expect(as === 'kea' ? records[0].keywords : records[0].subjects).toEqual(subjects);
  });

  it('keeps every file inside the folder, whatever the ids, and never writes among other files', async () => {
    const ids = ['../up', '/etc/x', 'CON', 'con.a', 'Same', 'same', 'a:b*?', '.hidden', 'é'.repeat(300)];
    const notes = await load(jsonLines(ids.map((id) => ({ id, text: `About ${id}.` }))), woods);
    const path = join(folder, 'corpus');
    await notes.exportTo(path, 'kea');
    const names = readdirSync(path).sort();
    const texts = names.filter((name) => name.endsWith('.txt'));
    expect(texts.map((name) => readFileSync(join(path, name), 'utf8')).sort()).toEqual(
      ids.map((id) => `About ${id}.\n`).sort(),
    );
    expect(existsSync(join(folder, 'up.txt'))).toBe(false);
    expect(Object.keys(unzipSync((await notes.exported('kea')).bytes)).sort()).toEqual(names);
    await expect(notes.exportTo(path, 'annif')).rejects.toThrow('not empty');
    expect(readdirSync(path).sort()).toEqual(names);
  });

  it('names files safely and distinctly', () => {
    const id = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 90 }),
      fc.constantFrom('a', 'A', 'a~2', 'a/', 'a?', 'nul', 'LPT1.x', '..', 'é', 'e\u0301'),
    );
    fc.assert(
      fc.property(fc.array(id), (ids) => {
        const fileNames = new FileNames();
        const names = ids.map((each) => `${fileNames.for(each)}.txt`);
        expect(new Set(names.map((name) => name.normalize().toLowerCase())).size).toBe(ids.length);
        for (const name of names) {
          expect(name).not.toMatch(/[\p{Cc}<>:"/\\|?*]|^[.-]|^(nul|lpt1)\./iu);
          expect(Buffer.byteLength(name)).toBeLessThanOrEqual(255);
        }
      }),
      SEEDED,
    );
  });
});

describe('tables', () => {
  it('says who gave each subject, and keeps formulas as text in CSV', async () => {
    const [names, ...rows] = rowsOf((await (await loadNotes()).exported('csv')).text);
    const column = (name: string) => rows.map((row) => row[names.indexOf(name)]);
    expect(['title', 'label', 'state', 'score', 'decided_by'].map(column)).toEqual([
      ['A walk', 'A walk', "'@home"],
      ['Oaks', 'Forêts', "'=SUM(A1)"],
      ['catalogued', 'accepted', 'added'],
      ['', '0.82', ''],
      ['', 'indexer', 'indexer'],
    ]);
  });

  it('has no formula in a workbook', async () => {
    const parts = Object.values(unzipSync((await (await loadNotes()).exported('xlsx')).bytes));
    const xml = parts.map((part) => strFromU8(part)).join();
    expect(xml).toContain('>=SUM(A1)</t>');
    expect(xml).not.toMatch(/<f[ >]/);
  });

  it.each(['csv', 'xlsx', 'jsonl'] as const)('a row for each document reads back from %s', async (as) => {
    const { path } = await (await loadNotes()).exported(as, { rowFor: 'document' });
    expect((await load(path, woods)).records).toMatchObject([
      { id: 'a', title: 'A walk', subjects: ['oak', 'forest'].map(uri) },
      { id: 'b', title: '@home', subjects: [uri('sum')] },
    ]);
  });
});
