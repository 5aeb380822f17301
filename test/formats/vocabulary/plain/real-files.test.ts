import { describe, expect, it } from 'vitest';
import { Thesaurus } from '../../../../src/core/vocabulary/thesaurus';
import { readVocabulary } from '../../../../src/formats/vocabulary/read-vocabulary';
import { lacksSharedData, sharedData } from '../../../support/shared-data';
import { read, READING, summarise, write } from './support';

async function open(name: string, options = {}) {
  const file = await readVocabulary(
    sharedData(name.includes('/') ? name : `vocabularies/${name}`),
    { ...READING, ...options },
    () => {},
  );
  return { ...file, thesaurus: new Thesaurus(file.graph) };
}
const pairs = (thesaurus: Thesaurus, key: (uri: string) => string) =>
  thesaurus.concepts().flatMap((uri) => thesaurus.broader(uri).map((other) => `${key(uri)} → ${key(other)}`));

describe.skipIf(lacksSharedData('vocabularies'))('published files', () => {
  it('reads the UAT’s levels as its RDF has them', async () => {
    const [levels, rdf] = [await open('uat-levels.csv.gz'), await open('uat.rdf.gz')];
    const [ours, theirs] = [levels, rdf].map(({ thesaurus }) =>
      pairs(thesaurus, (uri) => thesaurus.name(uri, 'en').trim()).sort(),
    );
    expect(ours).toEqual(theirs);
    expect([levels.concepts.length, ours.length, levels.language]).toEqual([2275, 2645, 'en']);
  });

  it('reads SILKNOW’s working sheet as its Turtle has it, and names the sheet’s faults', async () => {
    const base = 'http://data.silknow.org/vocabulary/';
    const [sheet, rdf] = [await open('silknow-es.csv.gz', { base }), await open('silknow.ttl.gz')];
    const spanish = ({ thesaurus, concepts }: typeof sheet) =>
      concepts
        .flatMap((uri) =>
          thesaurus
            .labels(uri)
            .filter(({ language }) => language === 'es')
            .map(({ role, text }) => `${uri} ${role} ${text.trim().replace(/\s+/g, ' ')}`),
        )
        .sort();
    expect(sheet.concepts.toSorted()).toEqual(rdf.concepts.toSorted());
    expect(spanish(sheet)).toEqual(spanish(rdf));
    const links = new Set(pairs(sheet.thesaurus, String));
    expect(links.size).toBe(656);
    expect(links.difference(new Set(pairs(rdf.thesaurus, String)))).toEqual(new Set());
    for (const part of [
      /not understood.*"INITIAL DEFINITION"/,
      /"#REF!" \(line 103\)/,
      /no row.*"867512" \(line 514\)/,
    ])
      expect(sheet.warnings.join('\n')).toMatch(part);
  });

  it('reads xls2rdf’s example', async () => {
    const { concepts, thesaurus, graph, warnings } = await open('fontainebleau-personnes.xlsx');
    const scheme = 'http://data.chateaudefontainebleau.fr/vocabulaires/personnes';
    const albani = `${scheme}/concept_10`;
    expect([concepts.length, warnings]).toEqual([150, []]);
    expect(thesaurus.name(albani, 'fr')).toBe('Albani, Francesco');
    expect(thesaurus.labels(albani, 'hiddenLabel')).toHaveLength(2);
    expect(thesaurus.schemesOf(albani)).toEqual([scheme]);
    expect(graph.objects(`${albani}_naissance`, 'http://purl.org/vocab/bio/0.1/place')).toEqual([
      '"Bologne"',
    ]);
  });

  it('reads Biblio::Thesaurus’s example once its encoding is named', async () => {
    await expect(open('biblio-thesaurus-example.txt')).rejects.toThrow(/Name its encoding/);
    const { thesaurus } = await open('biblio-thesaurus-example.txt', { encoding: 'latin1' });
    expect(summarise(thesaurus)).toEqual(
      expect.arrayContaining([
        'Bragança < city',
        'association < associations and institutions = group = nucleus',
        'musical instruments < music ~ musician',
      ]),
    );
  });

  it('reads Annif’s YSO', async () => {
    const { concepts, language } = await open('indexing/yso-asklib/vocabulary.tsv.gz');
    expect([concepts.length, language]).toEqual([35_999, 'fi']);
  });

  it.each(['csv', 'tagged'])('carries UNESCO’s hierarchy through %s', async (id) => {
    const { graph, thesaurus } = await open('unesco.ttl.gz');
    const { bytes, extension } = await write(id, graph);
    const back = await read(extension, bytes);
    const [before, after] = [thesaurus, back.thesaurus].map((each) =>
      pairs(each, (uri) => each.name(uri, 'en').trim()).sort(),
    );
    expect(after).toEqual(before);
    expect([after.length, back.warnings]).toEqual([4257, []]);
  });
});
