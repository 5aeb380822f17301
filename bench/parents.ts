import { join } from 'node:path';
import { permutation, seeded } from '../src/core/learning/random';
import { Catalogue } from '../src/core/vocabulary/browse/catalogue';
import { Draft } from '../src/core/vocabulary/draft';
import { currentConcepts } from '../src/core/vocabulary/growth/concept-finder';
import { LabelIndex } from '../src/core/vocabulary/growth/label-index';
import { labelsToEmbed, Meanings, type Alike } from '../src/core/vocabulary/growth/meanings';
import { suggestBroader } from '../src/core/vocabulary/growth/suggestions';
import type { Term } from '../src/core/vocabulary/terms';
import { Thesaurus } from '../src/core/vocabulary/thesaurus';
import { readVocabulary } from '../src/formats/vocabulary/read-vocabulary';
import { localEmbedder } from '../src/workbench/neural/local-embedder';
import { requireModel } from '../src/workbench/neural/store';
import { PROJECT } from './measuring';
import type { Measurement } from './report';
import { MODEL, withModel } from './with-model';

const STW = join(PROJECT, '../shared/data/vocabularies/stw.ttl.gz');
const SEED = 1;
const PROPOSALS = 5;
const NO_DOCUMENTS = { documents: 0, statements: [], companions: [] };
const quiet = (): void => {};

/** STW also files each descriptor under subject categories, which are the easier parents to find. */
const isDescriptor = (uri: Term): boolean => uri.includes('/descriptor/');

/**
 * Takes a tenth of STW's concepts out, with all their labels and links, and asks triage where each English name
 * goes. There is no corpus, so labels are the only evidence on both sides. The weights were fitted to other vocabularies.
 */
export const benchParents = (scratch: string): Promise<Measurement[]> => withModel(scratch, findParents);

async function findParents(): Promise<Measurement[]> {
  const embedder = await localEmbedder(requireModel('embedding', { model: MODEL }), 2);
  const reading = { base: 'http://example.org/', baseIsChosen: false, title: 'STW' };
  const { graph } = await readVocabulary(STW, reading, quiet);
  const whole = new Thesaurus(graph);
  const concepts = currentConcepts(new Catalogue(whole, quiet)).sort();
  const order = permutation(concepts.length, seeded(SEED));
  const out = new Set(order.slice(0, Math.round(concepts.length / 10)).map((i) => concepts[i]));

  const rest = new Draft(graph);
  rest.apply({ added: [], removed: [...graph.triples()].filter(([s, , o]) => out.has(s) || out.has(o)) });
  const catalogue = new Catalogue(new Thesaurus(rest), quiet);
  const index = new LabelIndex(catalogue, 'en');
  const labels = labelsToEmbed(catalogue, 'en');
  const meanings = new Meanings();

  const cases = [];
  for (const uri of out) {
    const name = whole.name(uri, 'en');
    const proposed = (alike: Alike[] | null): Term[] =>
      suggestBroader(name, NO_DOCUMENTS, index, alike)
        .slice(0, PROPOSALS)
        .map((one) => one.uri);
    cases.push({
      parents: whole.broader(uri).filter((parent) => !out.has(parent)),
      byMeaning: proposed(await meanings.nearest(name, labels, embedder, quiet)),
      bySpelling: proposed(null),
    });
  }

  const kinds: [string, (uri: Term) => boolean][] = [
    ['A true parent', () => true],
    ['A true broader descriptor', isDescriptor],
  ];
  const measurements: Measurement[] = [];
  for (const [what, counts] of kinds) {
    const asked = cases.filter(({ parents }) => parents.some(counts));
    const share = (way: 'byMeaning' | 'bySpelling'): number =>
      asked.filter((one) => one[way].some((uri) => counts(uri) && one.parents.includes(uri))).length /
      asked.length;
    measurements.push({
      name: `${what} among the first five proposals, for ${asked.length} of ${out.size} concepts taken out of STW`,
      ours: share('byMeaning'),
      peer: share('bySpelling'),
      peerName: 'without embeddings',
      unit: '',
      atLeast: 1,
    });
  }
  return measurements;
}
