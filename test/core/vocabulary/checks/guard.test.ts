import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../../src/core/errors';
import { ERRORS, keyOf } from '../../../../src/core/vocabulary/checks/finding';
import { extentOf, newFault, refuseNewFaults } from '../../../../src/core/vocabulary/checks/guard';
import { ABOVE } from '../../../../src/core/vocabulary/checks/links';
import { Draft } from '../../../../src/core/vocabulary/draft';
import { MemoryGraph } from '../../../../src/core/vocabulary/memory-graph';
import { SKOS } from '../../../../src/core/vocabulary/namespaces';
import type { Change, Triple } from '../../../../src/core/vocabulary/terms';
import { Thesaurus } from '../../../../src/core/vocabulary/thesaurus';
import { anyTriple, anyTriples, check, EX, thesaurusOf, triplesOf } from './support';

function refusal(before: Thesaurus, change: Change) {
  const draft = new Draft(before.graph, change);
  try {
    refuseNewFaults(before, new Thesaurus(draft), draft.change(), 'en');
    return null;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

const BOGS = `
  <wetlands> :prefLabel "Wetlands"@en ; :inScheme <land> . <land> a :ConceptScheme ; :prefLabel "Land"@en .
  <mires> :prefLabel "Mires"@en ; :broader <wetlands> ; :exactMatch <x> . <x> :exactMatch <y> .
  <bogs> :prefLabel "Bogs"@en ; :broader <mires> ; :related <peat> . <peat> :prefLabel "Peat"@en .`;
const edit = (start: string, added: string, removed = '') =>
  refusal(thesaurusOf(start), { added: triplesOf(added), removed: triplesOf(removed) });

describe('a refusal names the concepts and the reason', () => {
  test.each([
    [
      '<bogs> :prefLabel "Moss"@en .',
      '“Bogs” would have 2 preferred labels in English: “Bogs” and “Moss”. There is only one preferred label in each language (SKOS rule S14).',
    ],
    [
      '<bogs> :altLabel "Bogs"@en .',
      '“Bogs” would have “Bogs” as its preferred and alternative label in English.',
    ],
    ['<wetlands> :related <bogs> .', '“Bogs” would be both related to “Wetlands” and below it'],
    ['<wetlands> :broader <peat> .', '“Bogs” would be both related to “Peat” and below it'],
    [
      '<wetlands> :broader <bogs> .',
      '“Wetlands” would be its own ancestor, in a cycle with “Bogs” and “Mires”.',
    ],
    ['<bogs> :narrower <bogs> .', '“Bogs” would be linked to itself'],
    ['<mires> :broadMatch <y> .', '“Mires” would be both an exact match of “http://example.org/y” and'],
    [
      '<bogs> :broader <land> .',
      '“Land” would be both a concept (by the skos:broader link from “Bogs”) and a scheme.',
    ],
  ])('%s', (added, message) => expect(edit(BOGS, added)).toContain(message));
});

test('a fault that was there blocks no other edit, and none that mends it, but may not grow', () => {
  const faulty = `${BOGS} <bogs> :prefLabel "Mos"@en ; :related <wetlands> . <wetlands> :broader <mires> .`;
  expect(edit(faulty, '<bogs> :altLabel "Muskeg"@en ; :broader <wetlands> .')).toBeNull();
  expect(edit(faulty, '<bogs> :prefLabel "Moss"@en .', '<bogs> :prefLabel "Mos"@en .')).toBeNull();
  expect(edit(faulty, '<bogs> :altLabel "Mos"@en .', '<bogs> :prefLabel "Mos"@en .')).toBeNull();
  expect(edit(faulty, '<mires> :narrower <wetlands> .')).toBeNull();
  expect(edit(faulty, '<bogs> :prefLabel "Moss"@en .')).toContain('3 preferred labels');
});

/** Every error with its extent, and every link that lies on a cycle. */
function faultsIn(thesaurus: Thesaurus) {
  const findings = check(thesaurus);
  const faults = new Map(
    ERRORS.flatMap((id) => findings[id]).map((error) => [keyOf(error), extentOf(error)]),
  );
  for (const pair of ABOVE.all(thesaurus.graph)) {
    const isInCycle = findings.cycle.some(({ resources }) => pair.every((uri) => resources.includes(uri)));
    if (isInCycle || pair[0] === pair[1]) faults.set(pair.join(' '), 0);
  }
  return faults;
}

test('it refuses exactly when the full checks find a new error or cycle', () => {
  const seen = new Set<string | undefined>();
  const few = { maxLength: 3 };
  fc.assert(
    fc.property(anyTriples, fc.array(anyTriple, few), fc.array(fc.nat(29), few), (triples, added, places) => {
      const before = thesaurusOf(triples);
      const draft = new Draft(before.graph, { added, removed: triples.filter((_, i) => places.includes(i)) });
      const old = faultsIn(before);
      const isWorse = [...faultsIn(thesaurusOf(draft.triples()))].some(
        ([key, extent]) => extent > (old.get(key) ?? -1),
      );
      expect(refusal(before, draft.change()) !== null).toBe(isWorse);
      seen.add(newFault(before, new Thesaurus(draft), draft.change())?.check);
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect(seen).toEqual(new Set([...ERRORS, 'cycle', 'self-link', undefined]));
});

test('it reads no more of a large vocabulary than of a small one', () => {
  const termsRead = (size: number) => {
    const graph = new MemoryGraph(triplesOf(BOGS));
    for (let i = 0; i < size; i++) {
      graph.add(`${EX}${i}`, SKOS.broader, `${EX}wetlands`);
      graph.add(`${EX}${i}`, SKOS.related, `${EX}${i + 1}`);
      graph.add(`${EX}${i}`, SKOS.inScheme, `${EX}land`);
      graph.add(`${EX}land`, SKOS.hasTopConcept, `${EX}${i}`);
    }
    let read = 0;
    const counting = new Proxy(graph, {
      get:
        (_, method: 'objects') =>
        (...terms: [string, string]) => {
          const answer = graph[method](...terms);
          read += 1 + (answer.length ?? 0);
          return answer;
        },
    });
    const added: Triple[] = triplesOf(
      '<fens> :prefLabel "Fens"@en ; :broader <wetlands> ; :related <1> ; :topConceptOf <land> .',
    );
    expect(
      refusal(new Thesaurus(counting), { added, removed: triplesOf('<2> :inScheme <land> .') }),
    ).toBeNull();
    return read;
  };
  expect(termsRead(5000)).toBe(termsRead(5));
});
