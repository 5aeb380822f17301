import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../../src/core/errors';
import {
  CHECK_IDS,
  ERRORS,
  keyOf,
  type CheckId,
  type Finding,
} from '../../../../src/core/vocabulary/checks/finding';
import { Fixer, type Offer } from '../../../../src/core/vocabulary/checks/fixes/fixer';
import type { Findings } from '../../../../src/core/vocabulary/checks/run';
import { Draft } from '../../../../src/core/vocabulary/draft';
import { LABEL_ROLES, SKOS } from '../../../../src/core/vocabulary/namespaces';
import type { Triple } from '../../../../src/core/vocabulary/terms';
import type { Thesaurus } from '../../../../src/core/vocabulary/thesaurus';
import { CASES } from './cases';
import { anyTriples, check, EX, thesaurusOf, triplesOf } from './support';

const BY_HAND: CheckId[] = ['orphan', 'cut-off-cluster', 'missing-language', 'no-note'];

function fixerOf(thesaurus: Thesaurus) {
  let next = 0;
  return new Fixer(thesaurus, { namespace: EX, token: () => String(++next) }, ['en', 'fr']);
}
const make = (offer: Offer) => offer.make(() => {});
const sorted = (triples: Iterable<Triple>) => Array.from(triples, (triple) => triple.join(' ')).sort();
const errorKeys = (findings: Findings) => ERRORS.flatMap((id) => findings[id]).map(keyOf);
const identity = ({ resources, detail }: Finding) => JSON.stringify([detail, resources.toSorted()]);

/** Gives the findings afterwards, having seen that the fix adds no error and that its inverse undoes it. */
function tryOut(before: Thesaurus, old: Findings, offer: Offer) {
  const { graph } = make(offer).editor;
  const after = thesaurusOf(graph.triples());
  const findings = check(after);
  expect(errorKeys(old), offer.title).toEqual(expect.arrayContaining(errorKeys(findings)));
  const { added, removed } = graph.change();
  const undone = new Draft(after.graph, { added: removed, removed: added });
  expect(sorted(undone.triples())).toEqual(sorted(before.graph.triples()));
  return findings;
}

test.each(CHECK_IDS)('each fix for %s mends the plain cases', (id) => {
  const offered = CASES[id].flatMap(([, faulty]) => {
    const thesaurus = thesaurusOf(faulty);
    const findings = check(thesaurus);
    const fixer = fixerOf(thesaurus);
    const offers = [...fixer.forOne(findings[id][0]), ...fixer.forAll(id, findings[id])];
    expect(fixer.canFix(findings[id][0])).toBe(offers.length > 0);
    for (const offer of offers) expect(tryOut(thesaurus, findings, offer)[id], offer.title).toEqual([]);
    return offers;
  });
  expect(offered.length === 0).toBe(BY_HAND.includes(id));
});

test('in any vocabulary, a fix removes its finding, adds no error and undoes exactly, or is refused', () => {
  const anyCase = fc.constantFrom(...Object.values(CASES).flat());
  const made = new Set<CheckId>();
  const unlessRefused = (work: () => void) => {
    try {
      work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  };
  fc.assert(
    fc.property(anyCase, anyTriples, ([, faulty], triples) => {
      const thesaurus = thesaurusOf([...triplesOf(faulty), ...triples]);
      const findings = check(thesaurus);
      const fixer = fixerOf(thesaurus);
      for (const id of CHECK_IDS) {
        for (const finding of findings[id]) {
          for (const offer of fixer.forOne(finding)) {
            unlessRefused(() => {
              expect(
                tryOut(thesaurus, findings, offer)[id].map(identity),
                `${id}: ${offer.title}`,
              ).not.toContain(identity(finding));
              made.add(id);
            });
          }
        }
        for (const offer of findings[id].length > 1 ? fixer.forAll(id, findings[id]) : []) {
          unlessRefused(() => {
            const kept = new Set(tryOut(thesaurus, findings, offer)[id].map(identity));
            const gone = findings[id].filter((finding) => !kept.has(identity(finding)));
            expect(gone.length, `${id}: ${offer.title}`).toBeGreaterThanOrEqual(make(offer).fixed);
          });
        }
      }
    }),
    { seed: 1, numRuns: 400 },
  );
  expect(CHECK_IDS.filter((id) => !made.has(id))).toEqual(BY_HAND);
}, 110_000);

/** What the fix with this title does, for all findings of a check or for the first. */
function changeBy(id: CheckId, title: string, turtle: string) {
  const thesaurus = thesaurusOf(turtle);
  const findings = check(thesaurus)[id];
  const fixer = fixerOf(thesaurus);
  const offers = [...fixer.forOne(findings[0]), ...fixer.forAll(id, findings)];
  const { editor, fixed } = make(offers.find((offer) => offer.title.startsWith(title))!);
  return { ...editor.graph.change(), fixed, editor };
}

const AB = '<a> :prefLabel "A"@en . <b> :prefLabel "B"@en .';

test.each<[CheckId, title: string, kept: string, removed: string, added: string]>([
  [
    'S14',
    'Prefer “y”',
    '<a> xl:prefLabel <m> . <l> xl:literalForm "x"@en . <m> xl:literalForm "y"@en .',
    '<a> xl:prefLabel <l> .',
    '<a> xl:altLabel <l> .',
  ],
  [
    'untidy-label',
    'Tidy',
    '<a> xl:prefLabel <l> . <l> dct:creator <someone> .',
    '<l> xl:literalForm " x\\ny"@en .',
    '<l> xl:literalForm "x y"@en .',
  ],
  ['untidy-label', 'Tidy', '', '<a> :prefLabel "x "@en ; :altLabel "x"@en .', '<a> :prefLabel "x"@en .'],
  ['untagged-label', 'Mark it as English', AB, '<a> :prefLabel "x" .', '<a> :altLabel "x"@en .'],
  ['untagged-label', 'Mark it as French', AB, '<a> :prefLabel "x" .', '<a> :prefLabel "x"@fr .'],
  [
    'S37',
    'Keep each',
    `${AB} <g> a :Collection .`,
    '<g> :broader <a> . <b> :broader <g> .',
    '<g> :member <b> . <b> :broader <a> .',
  ],
  ['cycle', 'Break each', `${AB} <a> :broader <b> . <b> :broader <top> .`, '<b> :broader <a> .', ''],
  [
    'link-to-deprecated',
    'Link to “B”',
    `${AB} <old> a :Concept ; owl:deprecated true ; dct:isReplacedBy <b> .`,
    '<old> :narrower <a> .',
    '<b> :narrower <a> .',
  ],
  [
    'link-to-missing',
    'Make it a mapping',
    AB,
    '<https://elsewhere.example/x> :narrower <a> .',
    '<a> :broadMatch <https://elsewhere.example/x> .',
  ],
  [
    'invented-term',
    'Correct',
    `${AB} <a> :colour "red" .`,
    '<a> :editorial "x" ; :cLoseMatch <x> .',
    '<a> :editorialNote "x" ; :closeMatch <x> .',
  ],
  [
    'shared-label',
    'Add each',
    `${AB} <c> :broader <a> . <d> :broader <b> .`,
    '<c> :prefLabel "x"@en . <d> :prefLabel "x"@en .',
    '<c> :prefLabel "x (A)"@en . <d> :prefLabel "x (B)"@en .',
  ],
])('%s: %s', (id, title, kept, removed, added) => {
  const change = changeBy(id, title, kept + removed);
  expect(sorted(change.removed)).toEqual(sorted(triplesOf(removed)));
  expect(sorted(change.added)).toEqual(sorted(triplesOf(added)));
});

test('a label that a fix makes in a SKOS-XL vocabulary is SKOS-XL', () => {
  const { editor } = changeBy(
    'S52',
    'Keep “x”',
    '<a> xl:prefLabel <l> . <l> xl:literalForm "x"@en, "y"@en, "z"@fr .',
  );
  expect(editor.labels(`${EX}a`).map(({ role, text }) => `${role} ${text}`)).toEqual([
    'prefLabel x',
    'prefLabel z',
    'altLabel y',
  ]);
  expect(LABEL_ROLES.map((role) => editor.graph.uses(SKOS[role]))).toEqual([0, 0, 0]);
});

test('a fix that would cause an error is refused alone, and left out of a fix for all', () => {
  const turtle = `${AB} <a> :exactMatch <http://x.example/> ; :broadMatch "http://x.example/" . <b> :broadMatch "http://x.example/" .`;
  expect(() => changeBy('mapping-as-text', 'Turn the text', turtle)).toThrow('SKOS rule S46');
  expect(changeBy('mapping-as-text', 'Turn texts', turtle)).toMatchObject({
    fixed: 1,
    added: triplesOf('<b> :broadMatch <http://x.example/> .'),
  });
});

test('a label is not qualified by itself', () => {
  const thesaurus = thesaurusOf(`${AB} <a> :broader <b> . <c> :prefLabel "A"@en ; :broader <a> .`);
  const offers = fixerOf(thesaurus).forOne(check(thesaurus)['shared-label'][0]);
  expect(offers.map(({ title }) => title)).toEqual([
    'Merge “A” (c) into “A” (a)',
    'Merge “A” (a) into “A” (c)',
  ]);
});

test('a cycle of 10,000 concepts is broken by one cut', () => {
  const links = Array.from({ length: 10_000 }, (_, i) => `<${i}> :broader <${(i + 1) % 10_000}> .`);
  expect(changeBy('cycle', 'Break each', links.join('')).removed).toHaveLength(1);
});
