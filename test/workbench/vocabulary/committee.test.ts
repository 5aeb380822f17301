import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { afterAll, describe, expect, it } from 'vitest';
import type { Proposal } from '../../../src/contract/committee';
import type { EditInput } from '../../../src/contract/edits';
import { isLiteral, languageOf, textOf } from '../../../src/core/vocabulary/terms';
import { Thesaurus } from '../../../src/core/vocabulary/thesaurus';
import { readXlsx } from '../../../src/formats/tables/read-xlsx';
import { writeDelimited } from '../../../src/formats/tables/table-writers';
import { sourceOf, summarise } from '../../formats/vocabulary/plain/support';
import { awkwardThesaurus } from '../../support/awkward-thesaurus';
import { scratchFolder } from '../../support/scratch';
import { open } from '../support';
import { storedGraph, storedTriples, TURTLE_PREFIXES } from './stored';

const { write, newProject } = scratchFolder();
const project = newProject();
const workbench = open(project);
afterAll(() => workbench.close());

const WETLANDS = `
:s a skos:ConceptScheme .
:wet skos:prefLabel "Wetlands"@en ; skos:topConceptOf :s .
:mire skos:prefLabel "Mires"@en, "Tourbières"@fr ; skos:altLabel "Moors"@en, "Peat; wet"@en-gb ; skos:broader :wet ; skos:inScheme :s ;
  skos:related :moss ; skos:scopeNote "Still forming peat."@en ; :depth 4 .
:bog skos:prefLabel "Bogs"@en ; skos:broader :mire ; skos:inScheme :s .
:fen skos:prefLabel "Fens"@en ; skos:broader :mire ; skos:inScheme :s .
:moss skos:prefLabel "Mosses"@en ; skos:topConceptOf :s .
:old skos:prefLabel "Swamps"@en ; skos:inScheme :s ; owl:deprecated true .`;

type Row = Record<string, string>;
const told = ({ label, lines }: Proposal) =>
  `${label}: ${lines.map(({ sign, field, value }) => `${sign}${field} ${value}`).join(', ')}`;
const en = (text: string, role: 'prefLabel' | 'altLabel' = 'prefLabel') => ({ text, language: 'en', role });

let made = 0;
async function send(turtle = WETLANDS, options = {}) {
  const name = `Vocabulary ${made++}`;
  const { id: vocabulary } = (
    await workbench.call('vocabulary.import', { name, path: write(`${name}.ttl`, TURTLE_PREFIXES + turtle) })
  ).vocabulary;
  const path = write(`${name}.xlsx`, '');
  const out = (to: string) =>
    workbench.call('committee.export', { vocabulary, path: to, languages: ['en'], ...options });
  await out(path);
  const [terms] = await readXlsx(sourceOf('xlsx', readFileSync(path)), () => {});
  const [header, ...cells] = terms.rows.map((row) => row.cells);
  const rows: Row[] = cells.map((row) =>
    Object.fromEntries(header.map((heading, i) => [heading, row[i] ?? ''])),
  );
  const thesaurus = () => new Thesaurus(storedGraph(project, vocabulary));

  async function read(file: string, encoding?: string) {
    const review = await workbench.call('committee.read', { vocabulary, path: file, encoding });
    const suggested = review.proposals.flatMap(({ isSuggested }, i) => (isSuggested ? i : []));
    const decided = { vocabulary, token: review.token };
    return {
      ...review,
      suggested,
      told: review.proposals.map(told),
      weigh: (accepted = suggested) => workbench.call('committee.weigh', { ...decided, accepted }),
      apply: (accepted = suggested) => workbench.call('committee.apply', { ...decided, accepted }),
    };
  }
  const csv = (table: Row[], separator = ',') => {
    const headings = [...new Set(table.flatMap(Object.keys))];
    return [
      ...writeDelimited(
        [headings, ...table.map((row) => headings.map((heading) => row[heading] ?? ''))],
        separator,
      ),
    ].join('');
  };
  const back = (table: Row[]) => read(write('back.csv', csv(table)));
  return {
    vocabulary,
    path,
    rows,
    out,
    read,
    csv,
    back,
    thesaurus,
    /** Types over the rows with these terms, and adds others. */
    change: (typed: Record<string, Row>, ...added: Row[]) =>
      back([...rows.map((row) => ({ ...row, ...typed[row[header[0]]] })), ...added]),
    edit: (...edits: EditInput[]) => workbench.call('vocabulary.edit', { vocabulary, language: 'en', edits }),
    summary: () => summarise(thesaurus()),
    triples: () => storedTriples(project, vocabulary),
  };
}

describe('a committee sheet', () => {
  it('lists the current concepts from the top down', async () => {
    const { rows } = await send();
    expect(rows.map(({ Term }) => Term)).toEqual(['Mosses', 'Wetlands', 'Mires', 'Bogs', 'Fens']);
    expect(rows[2]).toEqual({
      Term: 'Mires',
      Synonyms: 'Moors; Peat; wet',
      Broader: 'Wetlands',
      Related: 'Mosses',
      Status: 'approved',
      'Replaced by': '',
      Comments: '',
      'Scope note': 'Still forming peat.',
      Definition: '',
      ID: expect.stringMatching(/^h\w+-\w+$/),
    });
  });

  it('asks for nothing when it comes back untouched, and only for what was typed otherwise', () =>
    fc.assert(
      fc.asyncProperty(awkwardThesaurus, async (triples) => {
        const written = (term: string) =>
          isLiteral(term)
            ? JSON.stringify(textOf(term)) + (languageOf(term) && `@${languageOf(term)}`)
            : `<${term}>`;
        const sheet = await send(triples.map((triple) => `${triple.map(written).join(' ')} .`).join('\n'), {
          languages: ['en', 'fr'],
        });
        const csv = write('out.csv', '');
        await sheet.out(csv);
        expect(
          Papa.parse<string[]>(readFileSync(csv, 'utf8'))
            .data.flat()
            .filter((cell) => /^[=+@-]/.test(cell)),
        ).toEqual([]);
        for (const path of [sheet.path, csv])
          expect(await sheet.read(path)).toMatchObject({ told: [], warnings: [] });
        const longer = (cell: string, text: string) => (cell ? `${cell}; ${text}` : text);
        const typed = sheet.rows.map((row) => ({
          ...row,
          'Synonyms (en)': longer(row['Synonyms (en)'], 'carr'),
          Broader: longer(row.Broader, 'Top'),
        }));
        const { told } = await sheet.back([{ 'Term (en)': 'Top' }, ...typed]);
        expect(told.slice(1).map((line) => line.slice(line.lastIndexOf(': ') + 2))).toEqual(
          typed.flatMap(() => ['+Synonym carr', '+Broader Top']),
        );
      }),
      { seed: 3, numRuns: 20 },
    ));

  it('applies what is accepted as one step, and has nothing more to ask when read again', async () => {
    const sheet = await send();
    const before = sheet.triples();
    const typed = {
      Mires: {
        Synonyms: 'Peat; wet;Quags',
        'Scope note': 'Forming peat.',
        Related: '',
        Comments: 'Too broad?',
      },
      Bogs: { Term: 'Acid bogs', Related: 'mosses, Fens' },
      Fens: { Broader: 'Lowlands', Status: 'Candidate' },
    };
    const added: Row[] = [
      { Term: 'Carrs', Broader: 'Lowlands', Synonyms: 'Wet woods' },
      { Term: 'Lowlands', Broader: 'Wetlands', Status: 'approved' },
    ];
    const review = await sheet.change(typed, ...added);
    expect(review.told).toEqual([
      'Mires: -Synonym Moors',
      'Mires: +Synonym Quags',
      'Mires: -Related Mosses',
      'Mires: -Scope note Still forming peat., +Scope note Forming peat.',
      'Mires: +Editorial note Too broad?',
      'Bogs: -Term Bogs, +Term Acid bogs',
      'Bogs: +Related mosses',
      'Bogs: +Related Fens',
      'Fens: -Broader Mires, +Broader Lowlands',
      'Fens: -Status approved, +Status candidate',
      'Carrs: +Term Carrs, +Status candidate',
      'Carrs: +Synonym Wet woods',
      'Carrs: +Broader Lowlands',
      'Lowlands: +Term Lowlands, +Status approved',
      'Lowlands: +Broader Wetlands',
    ]);
    expect(sheet.triples()).toEqual(before);
    const { entry, created } = await review.apply(review.suggested.slice(1));
    expect(entry?.description).toBe('Accept 13 changes from back.csv');
    expect(sheet.summary()).toEqual([
      'Acid bogs < Mires ~ Fens ~ Mosses',
      'Carrs < Lowlands = Wet woods',
      'Fens < Lowlands ~ Acid bogs',
      'Lowlands < Wetlands',
      'Mires < Wetlands = Moors = Peat; wet = Quags',
      'Mosses ~ Acid bogs',
      'Swamps',
      'Wetlands',
    ]);
    const after = sheet.thesaurus();
    expect(created.map((uri) => [after.status(uri), after.schemesOf(uri), after.topConceptOf(uri)])).toEqual([
      ['candidate', ['x:s'], []],
      ['approved', ['x:s'], []],
    ]);
    expect(after.notes('x:mire').map(({ text }) => text)).toEqual(['Forming peat.']);
    expect((await sheet.change(typed, ...added)).told).toEqual([
      'Mires: -Synonym Moors',
      'Mires: +Editorial note Too broad?',
    ]);
    await workbench.call('vocabulary.undo', { vocabulary: sheet.vocabulary });
    expect(sheet.triples()).toEqual(before);
  });

  it('keeps edits made here since, and names real conflicts', async () => {
    const sheet = await send();
    await sheet.edit(
      { type: 'change-label', resource: 'x:bog', from: en('Bogs'), to: en('Peat bogs') },
      { type: 'change-label', resource: 'x:wet', from: en('Wetlands'), to: en('Wet lands') },
      { type: 'add-label', resource: 'x:mire', label: en('Quags', 'altLabel') },
      { type: 'delete', resources: ['x:moss'] },
      { type: 'deprecate', concepts: ['x:fen'] },
    );
    expect((await sheet.read(sheet.path)).told).toEqual([]);
    const review = await sheet.change({
      Mosses: { Synonyms: 'Bryophytes' },
      Wetlands: { Term: 'Wet lands' },
      Mires: { Synonyms: 'Moors; Peat; wet; Sloughs' },
      Bogs: { Term: 'Acid bogs', Broader: 'Wetlands', Related: 'Mosses' },
      Fens: { Definition: 'Fed by groundwater.' },
    });
    expect(
      review.proposals.map((proposal) => [
        told(proposal),
        proposal.isSuggested,
        proposal.conflict ?? proposal.fault,
      ]),
    ).toEqual([
      ['Mosses: +Synonym Bryophytes', false, expect.stringContaining('deleted here')],
      ['Mires: +Synonym Sloughs', true, undefined],
      [
        'Peat bogs: -Term Peat bogs, +Term Acid bogs',
        false,
        'Term was “Bogs” when the sheet went out, and has since been changed here to “Peat bogs”.',
      ],
      ['Peat bogs: -Broader Mires, +Broader Wetlands', true, undefined],
      ['Peat bogs: +Related Mosses', true, undefined],
      ['Fens: +Definition Fed by groundwater.', false, expect.stringContaining('deprecated here')],
    ]);
    expect(await review.weigh()).toEqual({ 4: '“Mosses” has been deleted here since the sheet went out.' });
    await review.apply([1, 2, 3]);
    expect(sheet.summary()).toEqual([
      'Acid bogs < Wet lands',
      'Fens',
      'Mires < Wet lands = Moors = Peat; wet = Quags = Sloughs',
      'Swamps',
      'Wet lands',
    ]);
  });

  it('deletes nothing for sorted, deleted or emptied rows, or a deleted column', async () => {
    const sheet = await send();
    const rows = sheet.rows.toReversed().map(({ ID, Term, Broader }): Row => ({
      id: ID.toUpperCase(),
      TERM: Term,
      Broader,
      Ann: Term === 'Mires' ? 'Keep' : '',
    }));
    const review = await sheet.back([{ id: rows[0].id }, ...rows.slice(2)]);
    expect(review.told).toEqual(['Mires: +Editorial note Ann: Keep']);
    expect(review.suggested).toEqual([]);
    expect(review.warnings).toEqual([
      '2 rows did not come back: “Bogs” and “Fens”. A missing row deletes nothing.',
      expect.stringMatching(/columns are missing.*“Synonyms”/),
      expect.stringMatching(/read as comments: “Ann”/),
    ]);
  });

  it('takes a copied row for a new concept, and a row without its ID for the concept with its term', async () => {
    const sheet = await send();
    const [mosses, wetlands, mires, bogs, fens] = sheet.rows;
    const review = await sheet.back([
      mosses,
      wetlands,
      { ...mires, ID: '', Synonyms: 'Quags' },
      { ...bogs, Term: 'Carrs' },
      bogs,
      fens,
      fens,
    ]);
    expect(review.told).toEqual([
      'Mires: +Synonym Quags',
      'Carrs: +Term Carrs, +Status approved',
      'Carrs: +Broader Mires',
    ]);
    expect(review.warnings).toEqual([
      expect.stringMatching(/no ID.*“Mires”/),
      expect.stringMatching(/copied.*“Carrs”/),
    ]);
  });

  it('explains what would break the thesaurus, and applies nothing with it', async () => {
    const sheet = await send();
    const before = sheet.triples();
    const review = await sheet.change(
      {
        Wetlands: { Broader: 'Bogs' },
        Bogs: { Synonyms: 'Bogs', Related: 'Wetlands' },
        Fens: { Broader: 'Carrs', Synonyms: 'x'.repeat(2001) },
      },
      { Term: 'Carrs' },
    );
    expect(await review.weigh(review.suggested.slice(0, -1))).toEqual({
      0: expect.stringMatching(/Wetlands.*Bogs/),
      1: expect.stringContaining('S13'),
      2: expect.stringContaining('S27'),
      3: expect.stringContaining('2,000 characters'),
      4: 'This needs the new concept “Carrs” to be accepted.',
    });
    await expect(review.apply()).rejects.toThrow(/Wetlands/);
    expect(sheet.triples()).toEqual(before);
  });

  it('moves and removes nothing for a name that it cannot find', async () => {
    const sheet = await send();
    const review = await sheet.change({
      Mires: { Related: 'Moses' },
      Bogs: { Broader: 'Myres', Status: 'maybe' },
      Fens: { Term: '', Status: 'deprecated', 'Replaced by': 'Bugs', Synonyms: '#NAME?' },
    });
    expect(review.suggested).toEqual([]);
    expect(review.proposals.flatMap(({ fault }) => fault ?? [])).toEqual(
      [/“Moses”.*no concept/, /“Myres”/, /A status is/, /“Bugs”/].map((part) => expect.stringMatching(part)),
    );
    expect(review.warnings).toEqual([expect.stringContaining('Synonyms, line 6')]);
  });

  it('lets a parent and child, and a term and synonym, change places', async () => {
    const sheet = await send();
    const review = await sheet.change({
      Mires: { Term: 'Moors', Synonyms: 'Mires; Peat; wet', Broader: 'Bogs' },
      Bogs: { Broader: 'Wetlands' },
      Fens: { Term: 'Carrs', Synonyms: 'Fens' },
    });
    expect(review.told[0]).toBe('Mires: -Term Mires, +Term Moors, -Synonym Moors, +Synonym Mires');
    await review.apply();
    expect(sheet.summary().slice(0, 3)).toEqual([
      'Bogs < Wetlands',
      'Carrs < Moors = Fens',
      'Moors < Bogs ~ Mosses = Mires = Peat; wet',
    ]);
  });

  it('drops the old term where a synonym only takes its place', async () => {
    const sheet = await send();
    await (await sheet.change({ Mires: { Term: 'Moors' } })).apply();
    expect(sheet.summary()).toContain('Moors < Wetlands ~ Mosses = Peat; wet');
  });

  it('deprecates a concept in favour of a new one', async () => {
    const sheet = await send();
    const review = await sheet.change({ Mires: { 'Replaced by': 'Peatlands' } }, { Term: 'Peatlands' });
    expect(review.proposals[0].caution).toBe('Its 2 narrower concepts will move under “Peatlands”.');
    const { created } = await review.apply();
    const after = sheet.thesaurus();
    expect([after.status('x:mire'), after.successors('x:mire'), after.broader('x:bog')]).toEqual([
      'deprecated',
      created,
      created,
    ]);
    expect(after.topConceptOf(created[0])).toEqual(['x:s']);
  });

  it('keeps SKOS-XL, tells homographs apart, and sends several languages', async () => {
    const concept = (id: string, text: string, more = '') =>
      `:${id} a skos:Concept ; xl:prefLabel :${id}-label ${more} . :${id}-label xl:literalForm "${text}"@en .`;
    const turtle = [
      concept('a', 'Birds'),
      concept('b', 'Cranes', '; skos:broader :a'),
      concept('c', 'Cranes'),
      concept('d', 'Nests'),
    ].join('\n');
    const sheet = await send(turtle, { languages: ['en', 'fr'] });
    expect(sheet.rows.map((row) => row['Refer to it as'])).toEqual(['', 'Cranes (Birds)', 'Cranes (1)', '']);
    const review = await sheet.change({
      Nests: { 'Term (en)': 'Eyries', 'Term (fr)': 'Aires', Related: 'Cranes (Birds); Cranes' },
    });
    expect(review.proposals[0].fault).toContain('more than one concept');
    await review.apply();
    const after = sheet.thesaurus();
    expect([after.related('x:d'), after.name('x:d', 'fr')]).toEqual([['x:b'], 'Aires']);
    expect(sheet.triples()).toContain('x:d-label http://www.w3.org/2008/05/skos-xl#literalForm "Eyries"@en');
    expect(sheet.triples().join()).not.toContain('core#prefLabel');
  });

  it('sends only candidates, which can still be linked to the rest', async () => {
    const candidate =
      ':fen <http://publications.europa.eu/ontology/euvoc#status> <http://publications.europa.eu/resource/authority/concept-status/CANDIDATE> .';
    const sheet = await send(WETLANDS + candidate, { onlyCandidates: true });
    expect(sheet.rows).toHaveLength(1);
    expect(await sheet.change({ Fens: { Related: 'Bogs' } })).toMatchObject({
      told: ['Fens: +Related Bogs'],
      warnings: [],
    });
    await expect(send(WETLANDS, { onlyCandidates: true })).rejects.toThrow('no candidates');
  });

  it('leaves alone a cell that is too long for a spreadsheet', async () => {
    const sheet = await send(`${WETLANDS} :bog skos:definition "${'peat '.repeat(7000)}"@en .`);
    expect((await sheet.out(sheet.path)).warnings).toEqual([expect.stringContaining('left out of 1 cell')]);
    expect((await sheet.read(sheet.path)).told).toEqual([]);
    const { proposals } = await sheet.change({ Bogs: { Definition: '' } });
    expect(proposals).toMatchObject([{ isSuggested: false, fault: expect.stringContaining('too long') }]);
  });

  it('makes a row tall enough for its notes', async () => {
    const { path } = await send(`${WETLANDS} :moss skos:definition "${'peat '.repeat(20)}"@en .`);
    expect(Buffer.from(unzipSync(readFileSync(path))['xl/worksheets/sheet1.xml']).toString()).toContain(
      '<row r="2" ht="45">',
    );
  });

  it('says that notes attached to cells were not read', async () => {
    const sheet = await send();
    const noted = zipSync({
      ...unzipSync(readFileSync(sheet.path)),
      'xl/comments1.xml': strToU8('<comments/>'),
    });
    expect((await sheet.read(write('noted.xlsx', noted))).warnings).toEqual([
      expect.stringContaining('attached to cells'),
    ]);
  });

  it('reads a copy with semicolons, a title and a named encoding', async () => {
    const sheet = await send();
    const text = `Our review\r\n\r\n${sheet.csv([...sheet.rows, { Term: 'Étangs' }], ';')}`;
    const path = write('latin.csv', Buffer.from(text, 'latin1'));
    await expect(sheet.read(path)).rejects.toThrow(/encoding/);
    expect(await sheet.read(path, 'windows-1252')).toMatchObject({
      told: ['Étangs: +Term Étangs, +Status candidate'],
      warnings: [],
    });
  });

  it('refuses half-sorted rows, another vocabulary’s sheet, a sheet without IDs, and a stale review', async () => {
    const [sheet, other] = [await send(), await send()];
    const shifted = sheet.rows.map((row, i) => ({ ...row, ID: sheet.rows[(i + 1) % 5].ID }));
    await expect(sheet.back(shifted)).rejects.toThrow(/line 2 has “Mosses” and the ID of “Wetlands”/);
    await expect(sheet.read(other.path)).rejects.toThrow(/made from this vocabulary/);
    await expect(sheet.back([...sheet.rows, ...other.rows])).rejects.toThrow(/more than one committee sheet/);
    await expect(sheet.back(sheet.rows.map(({ Term, Broader }) => ({ Term, Broader })))).rejects.toThrow(
      /ID column was deleted/,
    );
    const review = await sheet.change({ Bogs: { Term: 'Acid bogs' } });
    await sheet.edit({ type: 'delete', resources: ['x:fen'] });
    await expect(review.apply()).rejects.toThrow(/out of date/);
  });
});
