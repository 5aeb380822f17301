import { describe, expect, test } from 'vitest';
import { CHECK_IDS, ERRORS, type CheckId } from '../../../../src/core/vocabulary/checks/finding';
import { Fixer } from '../../../../src/core/vocabulary/checks/fixes/fixer';
import { LABEL_ROLES, SKOS } from '../../../../src/core/vocabulary/namespaces';
import { Thesaurus } from '../../../../src/core/vocabulary/thesaurus';
import { readVocabulary } from '../../../../src/formats/vocabulary/read-vocabulary';
import { READING } from '../../../formats/vocabulary/rdf-support';
import { lacksSharedData, sharedData } from '../../../support/shared-data';
import { check, EX, thesaurusOf } from './support';

const read = async (file: string) =>
  new Thesaurus((await readVocabulary(sharedData(`vocabularies/${file}`), READING, () => {})).graph);

function counts(thesaurus: Thesaurus, ids: readonly CheckId[]) {
  const findings = check(thesaurus);
  return Object.fromEntries(ids.map((id) => [id, findings[id].length]).filter(([, count]) => count));
}

/** Applies the first fix for all of each check in turn. */
function fixAll(thesaurus: Thesaurus, ids: CheckId[]) {
  let next = 0;
  return ids.reduce((before, id) => {
    const fixer = new Fixer(before, { namespace: EX, token: () => String(++next) }, ['en', 'en']);
    const [offer] = fixer.forAll(id, check(before)[id]);
    return thesaurusOf(offer.make(() => {}).editor.graph.triples());
  }, thesaurus);
}

describe.skipIf(lacksSharedData('vocabularies'))('published vocabularies', { timeout: 120_000 }, () => {
  // Checks that a sound vocabulary passes, so that a new false finding shows.
  const SERIOUS = [
    ...ERRORS,
    'cycle',
    'self-link',
    'mapping-as-text',
    'invented-term',
    'invalid-iri',
  ] as const;

  test.each([
    ['acm-ccs-2012.rdf.gz', { 'invalid-iri': 1 }],
    ['geologic-timescale-2017.jsonld.gz', { S14: 1 }],
    ['lcsh-one-record.rdf', { 'invented-term': 1 }],
    ['silknow.ttl.gz', { S37: 2, 'invented-term': 2 }],
    ['skohub-hochschulfaecher.ttl', {}],
    ['uat.rdf.gz', { S27: 2 }],
    ['unesco.ttl.gz', {}],
    ['yso-archaeology.ttl', {}],
  ])('%s has %j', async (file, expected) => {
    expect(counts(await read(file), SERIOUS)).toEqual(expected);
  });

  test('the errors of a TemaTres export are mended by two fixes', async () => {
    const thesaurus = await read('tematres-educacion-superior.rdf.gz');
    expect(counts(thesaurus, ERRORS)).toEqual({ S13: 74, S27: 19 });
    expect(counts(fixAll(thesaurus, ['S13', 'S27']), ERRORS)).toEqual({});
  });

  test('a SKOS-XL export is mended, keeps its ancestors and gains no plain label', async () => {
    const before = await read('uat-2014-skosxl-vocbench.rdf.gz');
    const after = fixAll(before, ['S27', 'redundant-parent', 'related-siblings', 'shared-label']);
    expect(Object.keys(counts(after, CHECK_IDS))).toEqual(['shared-label', 'no-note']);
    for (const concept of before.concepts())
      expect(after.ancestors(concept)).toEqual(before.ancestors(concept));
    expect(LABEL_ROLES.map((role) => after.graph.uses(SKOS[role]))).toEqual([0, 0, 0]);
  });
});
