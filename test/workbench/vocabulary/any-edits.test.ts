import fc from 'fast-check';
import { expect, it } from 'vitest';
import { edit as editSchema } from '../../../src/contract/edits';
import { Catalogue } from '../../../src/core/vocabulary/browse/catalogue';
import { search } from '../../../src/core/vocabulary/browse/search';
import { View } from '../../../src/core/vocabulary/browse/view';
import { SKOS } from '../../../src/core/vocabulary/namespaces';
import { Thesaurus } from '../../../src/core/vocabulary/thesaurus';
import type { Workbench } from '../../../src/workbench/workbench';
import { scratchFolder } from '../../support/scratch';
import { withWorkbench } from '../support';
import { randomEdit } from './random-edits';
import { storedGraph, storedTriples, TURTLE_PREFIXES } from './stored';

const { write, newProject } = scratchFolder();
const language = 'en';

function startingFile(xl: boolean) {
  const label = (id: string, text: string) =>
    xl
      ? `xl:prefLabel :${id}-label . :${id}-label xl:literalForm "${text}"@en`
      : `skos:prefLabel "${text}"@en`;
  const concept = (id: string, text: string, rest: string) =>
    `:${id} a skos:Concept ; skos:inScheme :s ; ${rest} ; ${label(id, text)} .`;
  return write(
    `${xl}.ttl`,
    TURTLE_PREFIXES +
      [
        ':s a skos:ConceptScheme ; dct:title "Wet places" .',
        concept('a', 'Wetlands', 'skos:topConceptOf :s ; skos:narrower :b'),
        concept('b', 'Peatlands', 'skos:scopeNote [ rdf:value "With peat."@en ; dct:creator :someone ]'),
        concept('c', 'Bogs', 'skos:broader :b ; skos:related :f ; skos:exactMatch <y:one>'),
        concept('d', 'Fens', 'skos:broader :b, :e ; :depth [ :metres 4 ]'),
        concept('e', 'Habitats', 'skos:topConceptOf :s ; skos:broadMatch <y:two>'),
        concept('f', 'Moss', 'skos:broader :e ; skos:notation "K2"^^:code'),
        ':list a skos:OrderedCollection ; skos:prefLabel "By wetness"@en ; skos:memberList (:c :d :f) .',
      ].join('\n'),
  );
}

/** The lists that the editor's thread has kept up to date are those that it would make from nothing. */
async function expectFreshLists(workbench: Workbench, vocabulary: number, thesaurus: Thesaurus) {
  const catalogue = new Catalogue(thesaurus, () => {});
  const page = { vocabulary, offset: 0, limit: 500 };
  const uris = (rows: { uri: string }[]) => rows.map(({ uri }) => uri);
  for (const view of [
    { language, scheme: null, order: 'label', status: 'current' },
    { language, scheme: 'x:s', order: 'notation', status: 'all' },
  ] as const) {
    const fresh = new View(catalogue, view);
    expect(uris((await workbench.call('vocabulary.tree', { ...page, view })).rows)).toEqual(
      uris(fresh.roots().rows),
    );
    expect(uris((await workbench.call('vocabulary.alphabetical', { ...page, view })).rows)).toEqual(
      uris(fresh.alphabetical().rows),
    );
  }
  const hits = search(catalogue, { text: 'mo', language, kinds: ['concept'], limit: 50 });
  expect(uris(await workbench.call('vocabulary.search', { vocabulary, language, text: 'mo' }))).toEqual(
    uris(hits),
  );
  const overview = await workbench.call('vocabulary.overview', { vocabulary, language });
  expect(overview.concepts + overview.deprecated).toBe(thesaurus.concepts().length);
  expect(uris(overview.schemes).sort()).toEqual(thesaurus.schemes().sort());
}

it('breaks no integrity condition by any edits, and restores the graph exactly as they are undone and redone', async () => {
  const path = newProject();
  const made = new Set<string>();
  let refused = 0;
  let runs = 0;
  await withWorkbench(path, async (workbench) => {
    const rolls = fc.array(fc.noBias(fc.integer({ min: 1, max: 2 ** 31 - 2 })), {
      minLength: 1,
      maxLength: 30,
      size: 'max',
    });
    const property = fc.asyncProperty(fc.boolean(), rolls, async (xl, seeds) => {
      const imported = await workbench.call('vocabulary.import', {
        name: `Run ${runs++}`,
        path: startingFile(xl),
      });
      const vocabulary = imported.vocabulary.id;
      const states = [storedTriples(path, vocabulary)];

      for (let seed of seeds) {
        const edit = randomEdit(
          new Thesaurus(storedGraph(path, vocabulary)),
          () => (seed = (seed * 48271) % (2 ** 31 - 1)),
        );
        const result = await workbench
          .call('vocabulary.edit', { vocabulary, language, edits: [edit] })
          .catch((failure) => {
            expect(failure.kind, `${JSON.stringify(edit)}: ${failure.message}`).toBe('input');
            refused++;
          });
        if (!result?.entry) {
          expect(storedTriples(path, vocabulary)).toEqual(states.at(-1));
          continue;
        }
        made.add(edit.type);
        states.push(storedTriples(path, vocabulary));
        const findings = await workbench.call('checks.all', { vocabulary, language });
        expect(
          findings.filter(({ severity, check }) => severity === 'error' || check === 'cycle'),
          JSON.stringify(edit),
        ).toEqual([]);
        const thesaurus = new Thesaurus(storedGraph(path, vocabulary));
        if (xl)
          expect(thesaurus.concepts().flatMap((uri) => thesaurus.graph.objects(uri, SKOS.prefLabel))).toEqual(
            [],
          );
        await expectFreshLists(workbench, vocabulary, thesaurus);
      }

      for (const state of states.toReversed().slice(1)) {
        await workbench.call('vocabulary.undo', { vocabulary });
        expect(storedTriples(path, vocabulary)).toEqual(state);
      }
      expect(await workbench.call('vocabulary.undo', { vocabulary })).toBeNull();
      await expectFreshLists(workbench, vocabulary, new Thesaurus(storedGraph(path, vocabulary)));
      for (const state of states.slice(1)) {
        await workbench.call('vocabulary.redo', { vocabulary });
        expect(storedTriples(path, vocabulary)).toEqual(state);
      }
    });
    await fc.assert(property, { seed: 7, numRuns: 60 });
  });
  // Sharing out changes only documents, and this project has none.
  expect([...made, 'share-out'].sort()).toEqual(
    editSchema.options.map(({ shape }) => shape.type.value).sort(),
  );
  expect(refused).toBeGreaterThan(50);
});
