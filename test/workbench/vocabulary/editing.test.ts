import { afterAll, describe, expect, it } from 'vitest';
import type { EditInput } from '../../../src/contract/edits';
import { scratchFolder } from '../../support/scratch';
import { open, withWorkbench } from '../support';
import { storedTriples, TURTLE_PREFIXES } from './stored';

const { write, newProject } = scratchFolder();
const path = newProject();
const workbench = open(path);
afterAll(() => workbench.close());
const language = 'en';
const en = (text: string) => ({ text, language });
const page = { offset: 0, limit: 100 };

const WETLANDS = `
:s a skos:ConceptScheme .
:wet skos:prefLabel "Wetlands"@en ; skos:topConceptOf :s .
:peat skos:prefLabel "Peatlands"@en ; skos:broader :wet ; skos:inScheme :s .
:mire skos:prefLabel "Mires"@en, "Tourbières"@fr ; skos:altLabel "Moors"@en ; skos:broader :wet ; skos:inScheme :s ;
  skos:related :moss ; skos:scopeNote "Still forming peat."@en ; skos:exactMatch <y:mire> ; :depth 4 .
:bog skos:prefLabel "Bogs"@en ; skos:broader :mire ; skos:inScheme :s .
:fen skos:prefLabel "Fens"@en ; skos:broader :mire ; skos:inScheme :s ; skos:related :peat .
:moss skos:prefLabel "Mosses"@en ; skos:topConceptOf :s .
:list a skos:OrderedCollection ; skos:prefLabel "By wetness"@en ; skos:memberList (:bog :mire :fen) .`;

let made = 0;
async function load(turtle: string) {
  const name = `Vocabulary ${made++}`;
  const vocabulary = (
    await workbench.call('vocabulary.import', { name, path: write(`${name}.ttl`, TURTLE_PREFIXES + turtle) })
  ).vocabulary.id;
  const shown = { vocabulary, language };
  const read = async (uri: string) => (await workbench.call('vocabulary.read', { ...shown, uri }))!;
  return {
    vocabulary,
    shown,
    read,
    edit: (...edits: EditInput[]) => workbench.call('vocabulary.edit', { ...shown, edits }),
    linked: async (uri: string, field: 'broader' | 'narrower' | 'related' | 'members') =>
      (await read(uri))[field].rows.map(({ label }) => label),
    labels: async (uri: string) =>
      (await read(uri)).labels.map(({ role, text, language }) => `${role} ${text}@${language}`),
    triples: () => storedTriples(path, vocabulary),
  };
}

describe('an edit', () => {
  it('makes a concept with an opaque URI that is not used again after an undo', async () => {
    const { edit, read, vocabulary } = await load(WETLANDS);
    const create = { type: 'create', name: en('  Salt\n marshes ') } as const;
    const { created, entry } = await edit(create);
    expect(created[0]).toMatch(/^x:c_[0-9a-f]{10}$/);
    expect(entry).toMatchObject({ description: 'Add the concept “Salt marshes”', focus: created[0] });
    expect((await read(created[0])).schemes).toMatchObject([{ uri: 'x:s', top: true }]);
    await workbench.call('vocabulary.undo', { vocabulary });
    expect(await read(created[0])).toBeNull();
    expect((await edit(create)).created).not.toEqual(created);
  });

  it('keeps top concepts right as concepts move', async () => {
    const { edit, read, linked } = await load(WETLANDS);
    await edit({ type: 'move', concepts: [{ uri: 'x:bog' }], to: null });
    expect(await linked('x:s', 'members')).toEqual(['Bogs', 'Mosses', 'Wetlands']);
    await edit({ type: 'move', concepts: [{ uri: 'x:moss' }], to: 'x:peat' });
    expect((await read('x:moss')).schemes).toMatchObject([{ uri: 'x:s', top: false }]);
  });

  it('is refused with the reason, together with the others in its step', async () => {
    const { edit, triples } = await load(WETLANDS);
    const before = triples();
    const cycle = { type: 'link', resources: ['x:wet'], relation: 'broader', target: 'x:bog' } as EditInput;
    await expect(edit({ type: 'create', name: en('Ponds') }, cycle)).rejects.toThrow(
      /Wetlands.*Bogs|Bogs.*Wetlands/,
    );
    await expect(edit({ type: 'move', concepts: [{ uri: 'x:bog' }], to: 'x:list' })).rejects.toThrow(
      '“By wetness” is a collection',
    );
    expect(triples()).toEqual(before);
  });

  it('merges labels, notes, links and memberships, and leaves the old URI leading to the new', async () => {
    const { edit, read, linked, labels } = await load(WETLANDS);
    await edit({ type: 'merge', concepts: ['x:mire'], into: 'x:peat' });
    expect(await labels('x:peat')).toEqual([
      'prefLabel Peatlands@en',
      'prefLabel Tourbières@fr',
      'altLabel Mires@en',
      'altLabel Moors@en',
    ]);
    expect(await linked('x:peat', 'narrower')).toEqual(['Bogs', 'Fens']);
    // Fens was related to Peatlands, and is now under it.
    expect(await linked('x:peat', 'related')).toEqual(['Mosses']);
    expect(await linked('x:list', 'members')).toEqual(['Bogs', 'Peatlands', 'Fens']);
    expect(await read('x:peat')).toMatchObject({
      notes: [{ text: 'Still forming peat.' }],
      mappings: [{ uri: 'y:mire' }],
    });
    expect(await read('x:mire')).toMatchObject({
      label: 'Mires',
      status: 'deprecated',
      successors: [{ uri: 'x:peat' }],
      broader: { total: 0 },
      other: { rows: [{ text: '4' }] },
    });
  });

  it('merges a concept into its own descendant without a cycle', async () => {
    const { edit, linked } = await load(WETLANDS);
    await edit({ type: 'merge', concepts: ['x:wet'], into: 'x:bog' });
    expect(await linked('x:bog', 'narrower')).toEqual(['Peatlands']);
    expect(await linked('x:s', 'members')).toEqual(['Mires', 'Mosses']);
  });

  it('splits a concept into siblings that take what is listed', async () => {
    const { edit, read, linked, labels } = await load(WETLANDS);
    const parts = [{ name: en('Moors'), narrower: ['x:bog'], related: ['x:moss'] }, { name: en('Swamps') }];
    const { created } = await edit({ type: 'split', concept: 'x:mire', keep: false, parts });
    expect(await labels(created[0])).toEqual(['prefLabel Moors@en']);
    expect([await linked(created[0], 'narrower'), await linked(created[0], 'related')]).toEqual([
      ['Bogs'],
      ['Mosses'],
    ]);
    expect(await linked('x:wet', 'narrower')).toEqual(['Fens', 'Moors', 'Peatlands', 'Swamps']);
    expect((await read('x:mire')).successors.map(({ uri }) => uri)).toEqual(created);
  });

  it('deletes every trace of a concept, and moves its children up', async () => {
    const { edit, linked, triples } = await load(WETLANDS);
    await edit({ type: 'delete', resources: ['x:mire'] });
    expect(triples().filter((triple) => triple.includes('x:mire'))).toEqual([]);
    expect(await linked('x:wet', 'narrower')).toEqual(['Bogs', 'Fens', 'Peatlands']);
    expect(await linked('x:list', 'members')).toEqual(['Bogs', 'Fens']);
  });

  it('swaps a label that becomes preferred with the one that was', async () => {
    const { edit, labels } = await load(WETLANDS);
    await edit({
      type: 'change-label',
      resource: 'x:mire',
      from: { role: 'altLabel', ...en('Moors') },
      to: { role: 'prefLabel', ...en('Moors') },
    });
    expect((await labels('x:mire')).sort()).toEqual([
      'altLabel Mires@en',
      'prefLabel Moors@en',
      'prefLabel Tourbières@fr',
    ]);
  });

  it('keeps a SKOS-XL vocabulary SKOS-XL, and a label its URI and history', async () => {
    const { edit, triples } = await load(
      ':a a skos:Concept ; xl:prefLabel :l . :l xl:literalForm "Bog"@en ; dct:created "1999" .',
    );
    await edit(
      {
        type: 'change-label',
        resource: 'x:a',
        from: { role: 'prefLabel', ...en('Bog') },
        to: { role: 'prefLabel', ...en('Bogs') },
      },
      { type: 'create', name: en('Fens') },
    );
    expect(triples().filter((triple) => triple.startsWith('x:l '))).toEqual([
      'x:l http://purl.org/dc/terms/created "1999"',
      'x:l http://www.w3.org/2008/05/skos-xl#literalForm "Bogs"@en',
    ]);
    expect(triples().filter((triple) => triple.includes('"Fens"'))).toEqual([
      expect.stringContaining('skos-xl#literalForm'),
    ]);
  });

  it('writes a mapping as a URI, and keeps a notation’s datatype', async () => {
    const { edit, read, triples } = await load(':a skos:prefLabel "Bogs" ; skos:notation "K2"^^:code .');
    const from = (await read('x:a')).notations[0].term;
    await edit(
      { type: 'add-mapping', concept: 'x:a', mapping: 'closeMatch', uri: ' https://example.org/bog ' },
      { type: 'set-value', resources: ['x:a'], field: 'notation', from, to: { text: 'K3' } },
    );
    expect(triples()).toContain('x:a http://www.w3.org/2004/02/skos/core#closeMatch https://example.org/bog');
    expect(triples()).toContain('x:a http://www.w3.org/2004/02/skos/core#notation "K3"^^x:code');
  });

  it('is made in the order asked, however quickly the next one comes', async () => {
    const { edit, vocabulary, linked } = await load(WETLANDS);
    const add = (text: string) => edit({ type: 'create', name: en(text), broader: 'x:bog' });
    await Promise.all([add('A'), add('B'), workbench.call('vocabulary.undo', { vocabulary }), add('C')]);
    expect(await linked('x:bog', 'narrower')).toEqual(['A', 'C']);
  });
});

describe('the history', () => {
  it('tells what a change did as things were then, and a preview tells the same', async () => {
    const { edit, shown, vocabulary } = await load(WETLANDS);
    const move: EditInput = { type: 'move', concepts: [{ uri: 'x:bog' }], to: 'x:peat' };
    const preview = await workbench.call('vocabulary.preview', { ...shown, edits: [move] });
    expect(preview.rows[0]).toMatchObject({
      label: 'Bogs',
      lines: [
        { sign: '-', field: 'Broader', value: 'Mires' },
        { sign: '+', field: 'Broader', value: 'Peatlands' },
      ],
    });
    const { entry } = await edit(move);
    await edit({ type: 'replace-in-labels', resources: ['x:peat'], find: 'lands', replacement: ' places' });
    expect(await workbench.call('vocabulary.entry', { ...shown, entry: entry!.id })).toEqual(preview);
    expect((await workbench.call('vocabulary.history', { vocabulary, ...page })).total).toBe(2);
    expect((await workbench.call('vocabulary.history', { vocabulary, uri: 'x:bog', ...page })).rows).toEqual([
      entry,
    ]);
  });

  it('can be undone and redone after the project has been closed', async () => {
    const project = newProject();
    const vocabulary = await withWorkbench(project, async (first) => {
      const { id } = await first.call('vocabulary.create', { name: 'Tourbières', language: 'fr' });
      for (const text of ['Bas-marais', 'Haut-marais'])
        await first.call('vocabulary.edit', {
          vocabulary: id,
          language,
          edits: [{ type: 'create', name: en(text) }],
        });
      await first.call('vocabulary.undo', { vocabulary: id });
      return id;
    });
    await withWorkbench(project, async (second) => {
      const concepts = async () =>
        (await second.call('vocabulary.overview', { vocabulary, language })).concepts;
      expect((await second.call('vocabulary.redo', { vocabulary }))?.description).toBe(
        'Add the concept “Haut-marais”',
      );
      expect(await concepts()).toBe(2);
      for (let i = 0; i < 2; i++) await second.call('vocabulary.undo', { vocabulary });
      expect(await concepts()).toBe(0);
    });
  });
});

describe('a new edition', () => {
  const next = write(
    'next.ttl',
    TURTLE_PREFIXES + WETLANDS.replace('"Bogs"', '"Raised bogs"') + ':pond skos:prefLabel "Ponds"@en .',
  );

  it('is shown first, applied when accepted, and can be undone', async () => {
    const { vocabulary, triples, read } = await load(WETLANDS);
    const before = triples();
    const { token, difference } = await workbench.call('vocabulary.compareEdition', {
      vocabulary,
      path: next,
    });
    expect(difference.triples).toEqual({ added: 2, removed: 1 });
    expect(difference.rows.map(({ label, change }) => `${label} ${change}`)).toEqual([
      'Ponds added',
      'Raised bogs changed',
    ]);
    expect(triples()).toEqual(before);
    await workbench.call('vocabulary.applyEdition', { vocabulary, token });
    expect((await read('x:bog')).label).toBe('Raised bogs');
    await workbench.call('vocabulary.undo', { vocabulary });
    expect(triples()).toEqual(before);
  });

  it('is not applied over an edit that its comparison did not see', async () => {
    const { vocabulary, edit } = await load(WETLANDS);
    const { token } = await workbench.call('vocabulary.compareEdition', { vocabulary, path: next });
    await edit({ type: 'create', name: en('Lakes') });
    await expect(workbench.call('vocabulary.applyEdition', { vocabulary, token })).rejects.toThrow(
      'in the meantime',
    );
  });

  it('changes nothing where the file is malformed or the import is cancelled', async () => {
    const { vocabulary, triples } = await load(WETLANDS);
    const state = async () => [triples(), await workbench.call('vocabulary.list', {})];
    const before = await state();
    const broken = write('broken.ttl', `${TURTLE_PREFIXES}:a skos:prefLabel "Bogs" .\n:b skos:prefLabel`);
    await expect(workbench.call('vocabulary.compareEdition', { vocabulary, path: broken })).rejects.toThrow(
      /broken.ttl.*line 5/i,
    );
    await expect(workbench.call('vocabulary.import', { name: 'Broken', path: broken })).rejects.toThrow(
      /line 5/i,
    );
    await expect(
      workbench.call('vocabulary.import', { name: 'Stopped', path: next }, { signal: AbortSignal.abort() }),
    ).rejects.toMatchObject({ kind: 'cancelled' });
    expect(await state()).toEqual(before);
  });
});

it('takes a collection’s order away and gives it one, keeping its members', async () => {
  const { edit, read, linked, triples } = await load(WETLANDS);
  const collection = 'x:list';
  await edit({ type: 'set-ordered', collection, ordered: false });
  expect((await read(collection)).ordered).toBe(false);
  expect(await linked(collection, 'members')).toEqual(['Bogs', 'Fens', 'Mires']);
  expect(JSON.stringify([...triples()])).not.toMatch(/memberList|OrderedCollection|#first|#rest/);

  await edit(
    { type: 'set-ordered', collection, ordered: true },
    { type: 'order-member', collection, member: 'x:mire', position: 0 },
  );
  expect(await linked(collection, 'members')).toEqual(['Mires', 'Bogs', 'Fens']);
});
