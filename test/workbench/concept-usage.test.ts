import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { Exclusion } from '../../src/contract/concept-usage';
import type { EditInput } from '../../src/contract/edits';
import type { Difference } from '../../src/contract/vocabulary';
import type { Verdict } from '../../src/project/assignments';
import { Project } from '../../src/project/project';
import { AssignmentReader } from '../../src/workbench/indexing/assignments';
import { scratchFolder } from '../support/scratch';
import { open } from './support';
import { TURTLE_PREFIXES } from './vocabulary/stored';

const { write, newProject, jsonLines } = scratchFolder();
const path = newProject();
const workbench = open(path, 1);
const project = Project.write(path, false);
afterAll(async () => {
  project.close();
  await workbench.close();
});

const TURTLE = `
:s a skos:ConceptScheme ; skos:prefLabel "Land"@en .
:k a skos:ConceptScheme ; skos:prefLabel "Classes"@en .
:Category <http://www.w3.org/2000/01/rdf-schema#subClassOf> skos:Concept .
:wet a skos:Concept ; skos:prefLabel "Wetlands"@en ; skos:topConceptOf :s .
:mire a skos:Concept ; skos:prefLabel "Mires"@en ; skos:altLabel "Quagmires"@en ; skos:broader :wet ; skos:inScheme :s .
:peat a skos:Concept ; skos:prefLabel "Peatlands"@en ; skos:broader :wet ; skos:inScheme :s .
:moss a skos:Concept ; skos:prefLabel "Mosses"@en ; skos:topConceptOf :s .
:reed a skos:Concept ; skos:prefLabel "Reeds"@en ; skos:topConceptOf :s .
:cat a :Category ; skos:prefLabel "General"@en ; skos:topConceptOf :k .
:plants a skos:Collection ; skos:prefLabel "Plants"@en ; skos:member :moss, :reed .`;

const RECORDS = [
  { id: 'bog', text: 'A raised bog grows moss. The bog is deep.', subjects: ['x:mire'] },
  { id: 'fen', text: 'The fen is fed by springs, and reeds line it.', subjects: ['mires'] },
  { id: 'both', text: 'A bog beside a fen.', subjects: ['x:mire', 'x:peat'] },
  { id: 'neither', text: 'Notes from a wet walk.', subjects: ['x:mire', 'Walking'] },
  { id: 'peat', text: 'Cutting turf near a fen.', subjects: ['Peatlands', 'Walking'] },
  { id: 'blank', text: 'A bog that no one has catalogued.', subjects: [] },
];
const numbers: Record<string, number> = {};

async function importCorpus(corpus: string, records: object[]) {
  await workbench.call('corpora.import', { paths: [jsonLines(records)], corpus, language: 'en' });
  const { rows } = await workbench.call('documents.page', { set: { corpus }, offset: 0, limit: 100 });
  for (const { id, number } of rows) numbers[id] = number;
}
beforeAll(() => importCorpus('wet', RECORDS));

const name = (text: string) => ({ name: { text, language: 'en' } });
const LONG_AGO = '2020-01-01T00:00:00.000Z';
const LATER = '2999-01-01T00:00:00.000Z';
const told = ({ documents }: Difference) =>
  documents && [
    documents.affected,
    ...documents.rows.map((row) => `${row.documents} ${row.fate} ${row.from} > ${row.to}`),
  ];

let made = 0;
async function start(turtle = TURTLE) {
  for (const { id } of await workbench.call('vocabulary.list', {}))
    await workbench.call('vocabulary.delete', { vocabulary: id });
  const file = write('land.ttl', TURTLE_PREFIXES + turtle);
  const vocabulary = (await workbench.call('vocabulary.import', { name: `Land ${made++}`, path: file }))
    .vocabulary.id;
  const shown = { vocabulary, language: 'en' };
  const list = (uri: string, withNarrower = false, offset = 0, limit = 100) =>
    workbench.call('usage.documents', { ...shown, of: { uri, withNarrower }, offset, limit });
  return {
    shown,
    list,
    ids: async (uri: string) => (await list(uri)).rows.map(({ id }) => id),
    subjects: async (id: string) =>
      (await workbench.call('usage.subjects', { number: numbers[id] })).given.flatMap(({ subjects }) =>
        subjects.map(({ label }) => label),
      ),
    edit: async (...edits: EditInput[]) =>
      (await workbench.call('vocabulary.edit', { ...shown, edits })).created,
    preview: async (...edits: EditInput[]) =>
      told(await workbench.call('vocabulary.preview', { ...shown, edits })),
    propose: async (edit: EditInput) =>
      Object.fromEntries(
        (await workbench.call('usage.propose', { ...shown, edit })).map(({ name, to }) => [
          name.split(':')[0],
          to,
        ]),
      ),
    states: (id: string) =>
      new AssignmentReader({ project, stage: () => () => {}, share: () => [] }, vocabulary)
        .read(project.documents.briefs([numbers[id]])[0])
        .assignments.map(({ state }) => state),
    undo: () => workbench.call('vocabulary.undo', { vocabulary }),
    decide: (id: string, concept: string, verdict: Verdict, at = LONG_AGO) =>
      project.assignments.decide(vocabulary, numbers[id], {
        concept,
        verdict,
        at,
        inBulk: false,
        score: null,
        suggestedBy: null,
        decidedBy: 'indexer',
      }),
    suggest: (id: string, concept: string) =>
      project.assignments.replaceSuggestions(vocabulary, numbers[id], [
        { concept, score: 0.5, suggestedBy: 'label matching', at: LONG_AGO },
      ]),
  };
}

const sent = (places: Record<string, number[]>) =>
  Object.entries(places).map(([id, to]) => ({ document: numbers[id], to }));
const MIRES = ['bog', 'fen', 'both', 'neither'];
const MERGED = [...MIRES, 'peat'];
const MERGE: EditInput = { type: 'merge', concepts: ['x:mire'], into: 'x:peat' };
const split = (places: Record<string, number[]> = {}, keep = false, concept = 'x:mire'): EditInput => ({
  type: 'split',
  concept,
  keep,
  parts: [name('Bogs'), name('Fens')],
  shares: sent(places),
});

describe('a concept’s documents', () => {
  it('are those whose records name it and those given it, less those that had it rejected', async () => {
    const v = await start();
    expect(await v.ids('x:mire')).toEqual(MIRES);
    v.decide('blank', 'x:mire', 'added');
    v.decide('neither', 'x:mire', 'rejected');
    for (const id of ['peat', 'bog', 'neither']) v.suggest(id, 'x:mire');
    expect(await v.list('x:mire', false, 2, 2)).toMatchObject({
      total: 4,
      awaiting: 1,
      rows: [
        { id: 'both', assignments: [{ state: 'catalogued', at: null }] },
        { id: 'blank', assignments: [{ state: 'added', decidedBy: 'indexer', at: LONG_AGO }] },
      ],
    });
    project.assignments.setReview(v.shown.vocabulary, numbers.peat, { reviewedBy: 'indexer', at: LONG_AGO });
    expect((await v.list('x:mire')).awaiting).toBe(0);
  });

  it('can take in its narrower concepts, each document once', async () => {
    const v = await start();
    expect(await v.ids('x:wet')).toEqual([]);
    const { total, rows } = await v.list('x:wet', true);
    expect(total).toBe(5);
    expect(rows[2].assignments.map(({ label }) => label)).toEqual(['Mires', 'Peatlands']);
  });

  it('follow imports, deletions and new labels', async () => {
    const v = await start();
    expect(await v.ids('x:moss')).toEqual([]);
    await importCorpus('more', [{ id: 'late', text: 'Late.', subjects: ['Sphagnum'] }]);
    v.decide('late', 'x:reed', 'added');
    await v.edit({
      type: 'add-label',
      resource: 'x:moss',
      label: { role: 'altLabel', text: 'Sphagnum', language: 'en' },
    });
    expect([await v.ids('x:moss'), await v.ids('x:reed')]).toEqual([['late'], ['late']]);
    await workbench.call('documents.delete', { set: { corpus: 'more' }, numbers: null });
    expect([await v.ids('x:moss'), await v.ids('x:reed')]).toEqual([[], []]);
  });

  it('show what the vocabulary lacks', async () => {
    const v = await start();
    const [turf] = await v.edit(
      ...['Turf', 'Unused'].map((text): EditInput => ({
        type: 'create',
        status: 'candidate',
        ...name(text),
      })),
    );
    v.decide('peat', turf, 'added');
    expect(await workbench.call('usage.lacking', v.shown)).toEqual({
      candidates: [{ uri: turf, label: 'Turf', documents: 1 }],
      subjects: { total: 1, rows: [{ written: 'Walking', language: 'en', documents: 2 }] },
    });
    const { rows } = await workbench.call('usage.documents', {
      ...v.shown,
      of: { written: 'Walking' },
      offset: 0,
      limit: 9,
    });
    expect(rows.map(({ id }) => id)).toEqual(['neither', 'peat']);
    expect(await v.subjects('peat')).toEqual(['Peatlands', 'Turf']);
    expect((await workbench.call('usage.subjects', { number: numbers.peat })).unresolved).toEqual([
      'Walking',
    ]);
  });
});

describe('a merge', () => {
  type Started = Awaited<ReturnType<typeof start>>;
  const CARRIED = [5, '5 carried Mires > Peatlands'];
  const routes: Record<string, (v: Started) => Promise<unknown>> = {
    async dialog(v) {
      expect(await v.preview(MERGE)).toEqual(CARRIED);
      await v.edit(MERGE);
    },
    async fix({ shown }) {
      const check = { ...shown, check: 'shared-label' };
      const { rows } = await workbench.call('checks.findings', { ...check, offset: 0, limit: 9 });
      const finding = { ...check, finding: rows[0].key };
      const fix = (await workbench.call('checks.fixes', finding)).findIndex((title) =>
        /^Merge.*into.*Peatlands/.test(title),
      );
      expect(told((await workbench.call('checks.preview', { ...finding, fix })).difference)).toEqual(CARRIED);
      await workbench.call('checks.fix', { ...finding, fix });
    },
    async sheet({ shown: { vocabulary } }) {
      const out = write('sheet.csv', '');
      await workbench.call('committee.export', { vocabulary, path: out, languages: ['en'] });
      const { data } = Papa.parse<Record<string, string>>(readFileSync(out, 'utf8'), {
        header: true,
        skipEmptyLines: true,
      });
      const back = data.map((row) => (row.Term === 'Mires' ? { ...row, 'Replaced by': 'Peatlands' } : row));
      const { token } = await workbench.call('committee.read', {
        vocabulary,
        path: write('back.csv', Papa.unparse(back)),
      });
      await workbench.call('committee.apply', { vocabulary, token, accepted: [0] });
    },
    async edition({ shown: { vocabulary } }) {
      const next = write(
        'next.ttl',
        `${TURTLE_PREFIXES}${TURTLE} :mire owl:deprecated true ; dct:isReplacedBy :peat .`,
      );
      const { token, difference } = await workbench.call('vocabulary.compareEdition', {
        vocabulary,
        path: next,
      });
      expect(told(difference)).toEqual(CARRIED);
      await workbench.call('vocabulary.applyEdition', { vocabulary, token });
    },
  };

  it.each(Object.keys(routes))(
    'by way of the %s carries assignments, and undoing it carries them back',
    async (route) => {
      const v = await start(`${TURTLE} :peat skos:altLabel "Quagmires"@en .`);
      v.decide('blank', 'x:mire', 'accepted');
      await routes[route](v);
      expect([await v.ids('x:mire'), await v.ids('x:peat')]).toEqual([[], [...MERGED, 'blank']]);
      expect(await v.subjects('both')).toEqual(['Peatlands']);
      await v.undo();
      expect([await v.ids('x:mire'), await v.ids('x:peat')]).toEqual([
        [...MIRES, 'blank'],
        ['both', 'peat'],
      ]);
    },
  );

  it('gives the result to a document that had one concept and was refused the other', async () => {
    const v = await start();
    v.decide('bog', 'x:peat', 'rejected');
    await v.edit(MERGE);
    expect(await v.ids('x:peat')).toEqual(MERGED);
  });

  it('leaves documents on the last concept where that is deprecated with no successor', async () => {
    const v = await start();
    await v.edit(MERGE);
    const deprecate: EditInput = { type: 'deprecate', concepts: ['x:peat'] };
    expect(await v.preview(deprecate)).toEqual([5, '5 stranded Peatlands > Peatlands']);
    await v.edit(deprecate);
    expect(await v.ids('x:peat')).toEqual(MERGED);
  });
});

describe('a split', () => {
  it('proposes the parts that each text names', async () => {
    const v = await start();
    expect(await v.propose(split())).toEqual({ bog: [0], fen: [1], both: [0, 1], neither: [] });
  });

  it('proposes nothing for a word that names every part', async () => {
    const v = await start();
    const parts = [name('Bogs (raised)'), name('Bogs (blanket)')];
    expect(await v.propose({ type: 'split', concept: 'x:mire', keep: false, parts })).toMatchObject({
      bog: [],
    });
  });

  it('shares documents out as told, and is undone with them', async () => {
    const v = await start();
    v.decide('blank', 'x:mire', 'accepted');
    const edit = split({ bog: [0], fen: [1], both: [0, 1], blank: [0] });
    expect(await v.preview(edit)).toEqual([
      5,
      '3 carried Mires > Bogs',
      '2 carried Mires > Fens',
      '1 stranded Mires > Mires',
    ]);
    const [bogs, fens] = await v.edit(edit);
    const now = () => Promise.all([bogs, fens, 'x:mire'].map(v.ids));
    const shared = [['bog', 'both', 'blank'], ['fen', 'both'], ['neither']];
    expect(await now()).toEqual(shared);
    expect((await v.list(bogs)).rows[2].assignments).toMatchObject([
      { state: 'accepted', decidedBy: 'indexer' },
    ]);
    await v.undo();
    expect(await now()).toEqual([[], [], [...MIRES, 'blank']]);
    await workbench.call('vocabulary.redo', v.shown);
    expect(await now()).toEqual(shared);

    const rest: EditInput = {
      type: 'share-out',
      concept: 'x:mire',
      successors: [fens, 'x:moss'],
      shares: sent({ neither: [1] }),
    };
    expect(await v.preview(rest)).toEqual([1, '1 carried Mires > Mosses']);
    await v.edit(rest);
    expect([await v.ids('x:mire'), await v.ids('x:moss')]).toEqual([[], ['neither']]);
  });

  it('does not let a record’s label slip to a part that has it with a qualifier', async () => {
    const v = await start();
    await v.edit({
      type: 'split',
      concept: 'x:mire',
      keep: false,
      parts: [name('Mires (acid)'), name('Mires (basic)')],
    });
    expect(await v.ids('x:mire')).toEqual(MIRES);
  });

  it('may move some documents of a concept that is kept, and later decisions on it move nothing', async () => {
    const v = await start();
    v.decide('blank', 'x:mire', 'accepted');
    const edit = split({ bog: [0, 2], blank: [0], fen: [2] }, true);
    expect(await v.preview(edit)).toEqual([2, '4 kept Mires > Mires', '2 carried Mires > Bogs']);
    const [bogs] = await v.edit(edit);
    expect([await v.subjects('bog'), await v.subjects('blank')]).toEqual([['Bogs', 'Mires'], ['Bogs']]);
    v.decide('blank', 'x:mire', 'rejected', LATER);
    expect(await v.subjects('blank')).toEqual(['Bogs']);
    expect([await v.ids(bogs), await v.ids('x:mire')]).toEqual([['bog', 'blank'], MIRES]);
    v.decide('blank', 'x:mire', 'added', LATER);
    expect(await v.subjects('blank')).toEqual(['Bogs', 'Mires']);
    expect(await v.ids('x:mire')).toEqual([...MIRES, 'blank']);
  });

  it('lets each part be rejected by itself, and outranks an earlier rejection', async () => {
    const v = await start();
    v.decide('both', 'x:moss', 'rejected');
    await v.edit({
      type: 'deprecate',
      concepts: ['x:mire'],
      successors: ['x:moss', 'x:reed'],
      shares: sent({ both: [0, 1] }),
    });
    expect(await v.subjects('both')).toEqual(['Mosses', 'Reeds', 'Peatlands']);
    v.decide('both', 'x:reed', 'rejected', LATER);
    expect(await v.subjects('both')).toEqual(['Mosses', 'Peatlands']);
  });

  it('refuses a place that no concept has', async () => {
    const v = await start();
    await expect(v.edit(split({ bog: [2] }))).rejects.toThrow(/not among those/);
  });

  it('carries documents through any chain of splits and merges, and back', async () => {
    const step = fc.record({
      kind: fc.constantFrom('merge', 'split', 'keep', 'deprecate'),
      pick: fc.nat(),
      places: fc.array(fc.subarray([0, 1]), { minLength: 6, maxLength: 6 }),
    });
    const chain = fc.asyncProperty(fc.array(step, { minLength: 3, maxLength: 5 }), async (steps) => {
      const v = await start();
      v.decide('blank', 'x:mire', 'accepted');
      let current = ['x:mire', 'x:peat', 'x:moss', 'x:reed'];
      const first = { 'x:mire': [...MIRES, 'blank'], 'x:peat': ['both', 'peat'], 'x:moss': [], 'x:reed': [] };
      const expected: Record<string, string[]> = structuredClone(first);
      const successors = new Map<string, string[]>();
      const check = async (holdings: Record<string, string[]>) => {
        for (const [uri, ids] of Object.entries(holdings))
          expect(new Set(await v.ids(uri)), uri).toEqual(new Set(ids));
      };
      for (const [n, { kind, pick, places }] of steps.entries()) {
        const used = current.filter((uri) => expected[uri].length > 0).concat(current[0]);
        const concept = used[pick % used.length];
        const others = current.filter((uri) => uri !== concept);
        const to = Object.fromEntries(RECORDS.map(({ id }, i) => [id, kind === 'merge' ? [0] : places[i]]));
        const shares = sent(to);
        let heirs = others;
        if (kind === 'split' || kind === 'keep' || others.length < 2) {
          const parts = [name(`Left ${n}`), name(`Right ${n}`)];
          heirs = await v.edit({ type: 'split', concept, keep: kind === 'keep', parts, shares });
        } else if (kind === 'merge') await v.edit({ type: 'merge', concepts: [concept], into: others[0] });
        else await v.edit({ type: 'deprecate', concepts: [concept], successors: others.slice(0, 2), shares });
        current = [...new Set([...(kind === 'keep' ? current : others), ...heirs])];
        for (const heir of heirs) expected[heir] ??= [];
        for (const id of expected[concept]) for (const place of to[id]) expected[heirs[place]].push(id);
        expected[concept] = expected[concept].filter((id) => to[id].length === 0);
        if (kind === 'keep') continue;
        successors.set(concept, [concept]);
        const taking = kind === 'merge' && heirs === others ? heirs.slice(0, 1) : heirs.slice(0, 2);
        for (const [old, uris] of successors) {
          const left = [...new Set(uris.flatMap((uri) => (uri === concept ? taking : uri)))];
          successors.set(old, left);
          // Once all its successors are one, a deprecated concept's documents have somewhere to go.
          if (left.length === 1) expected[left[0]].push(...expected[old].splice(0));
        }
      }
      await check(expected);
      while (await v.undo());
      await check(first);
    });
    await fc.assert(chain, { seed: 5, numRuns: 15 });
  });
});

describe('deleting a concept', () => {
  it('says who loses it, even once it is merged', async () => {
    const v = await start();
    const remove: EditInput = { type: 'delete', resources: ['x:mire'] };
    expect(await v.preview({ type: 'delete', resources: ['x:moss'] })).toBeUndefined();
    expect(await v.preview(remove)).toEqual([4, '4 lost Mires > null']);
    await v.edit(MERGE);
    expect(await v.preview(remove)).toEqual([3, '3 lost Mires > null']);
  });
});

describe('exclusions', () => {
  it('offer the groups that would leave something to suggest', async () => {
    const { shown } = await start();
    const { offered } = await workbench.call('exclusions.list', shown);
    expect(offered.map(({ by, label, concepts }) => `${by} ${label} ${concepts}`)).toEqual([
      'type Category 1',
      'type Concept 5',
      'scheme Classes 1',
      'scheme Land 5',
      'collection Plants 2',
    ]);
    await expect(workbench.call('exclusions.add', { ...shown, by: 'scheme', uri: 'x:moss' })).rejects.toThrow(
      'no scheme “Mosses”',
    );
  });

  it.each<[Exclusion['by'], string, string, number]>([
    ['concept', 'x:wet', 'x:wet', 1],
    ['branch', 'x:wet', 'x:peat', 3],
    ['scheme', 'x:s', 'x:moss', 5],
    ['collection', 'x:plants', 'x:reed', 2],
    ['type', 'x:Category', 'x:cat', 1],
  ])(
    'by %s hide stored suggestions, keep decisions and can be undone',
    async (by, uri, covered, concepts) => {
      const v = await start();
      v.suggest('blank', covered);
      v.decide('bog', covered, 'accepted');
      const rule = { ...v.shown, by, uri };
      const before = await v.list(covered);
      expect(before.awaiting).toBe(1);
      expect(v.states('blank')).toEqual(['suggested']);
      await workbench.call('exclusions.add', rule);
      expect([v.states('blank'), v.states('bog')]).toEqual([[], ['catalogued', 'accepted']]);
      expect(await v.list(covered)).toEqual({ ...before, awaiting: 0 });
      expect(await workbench.call('exclusions.list', v.shown)).toMatchObject({
        rows: [{ by, uri, concepts }],
        excluded: concepts,
      });
      expect(await workbench.call('exclusions.covering', { ...v.shown, uri: covered })).toMatchObject([
        { by, uri },
      ]);
      await workbench.call('exclusions.remove', rule);
      expect(await v.list(covered)).toEqual(before);
      await v.undo();
      expect((await v.list(covered)).awaiting).toBe(0);
      expect((await v.undo())?.description).toMatch(/^Never suggest /);
      expect(await v.list(covered)).toEqual(before);
    },
  );
});

describe('merging duplicates', () => {
  it('hands decisions to the record that is kept, and overwrites none', async () => {
    const v = await start();
    await importCorpus(
      'twins',
      ['kept', 'gone'].map((id) => ({ id, text: 'The same text.' })),
    );
    v.decide('kept', 'x:moss', 'rejected');
    for (const concept of ['x:moss', 'x:reed', 'x:wet', 'x:cat']) v.decide('gone', concept, 'accepted');
    await v.edit(split({ gone: [1] }, true, 'x:cat'));
    await workbench.call('duplicates.merge', {
      corpus: 'twins',
      groups: [{ numbers: [numbers.kept, numbers.gone], keep: numbers.kept }],
    });
    expect((await v.subjects('kept')).sort()).toEqual(['Fens', 'Reeds', 'Wetlands']);
    v.decide('kept', 'x:wet', 'added', LATER);
    await workbench.call('corpora.undo', {});
    expect([await v.subjects('kept'), await v.ids('x:reed')]).toEqual([['Wetlands'], ['gone']]);
    await workbench.call('corpora.redo', {});
    expect(await v.ids('x:reed')).toEqual(['kept']);
  });
});
