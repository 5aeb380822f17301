import { Subjects } from '../../../src/core/indexing/subjects';
import { Analyser } from '../../../src/core/text/analyse';
import { Lexicon } from '../../../src/core/text/lexicon';
import { Catalogue } from '../../../src/core/vocabulary/browse/catalogue';
import { MemoryGraph } from '../../../src/core/vocabulary/memory-graph';
import { Thesaurus } from '../../../src/core/vocabulary/thesaurus';
import { RDF, SKOS } from '../../../src/core/vocabulary/namespaces';
import { literal, type Triple } from '../../../src/core/vocabulary/terms';
import { uriOf } from '../../support/indexing-data';

const lexicon = new Lexicon();
export const read = (text: string, language = 'en') => ({
  ...new Analyser(lexicon).analyse(text, language),
  language,
  titleEnd: 0,
});

export function settingOf(labels: string[], more: Triple[] = []) {
  const triples = labels.flatMap((label): Triple[] => [
    [uriOf(label), RDF.type, SKOS.Concept],
    [uriOf(label), SKOS.prefLabel, literal(label, '')],
  ]);
  const catalogue = new Catalogue(new Thesaurus(new MemoryGraph([...triples, ...more])), () => {});
  return { subjects: new Subjects(catalogue), lexicon };
}
