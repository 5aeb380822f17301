import type { Catalogue } from '../../core/vocabulary/browse/catalogue';
import { RDF } from '../../core/vocabulary/namespaces';
import type { Term } from '../../core/vocabulary/terms';
import type { Project } from '../../project/project';

export const EXCLUSION = 'exclusion';

/** Concepts that are never suggested. */
export interface Exclusion {
  by: 'concept' | 'branch' | 'scheme' | 'collection' | 'type';
  uri: Term;
}

export const exclusionsOf = (project: Project, vocabulary: number): Exclusion[] => [
  ...project.vocabularyRecords.all<Exclusion>(vocabulary, EXCLUSION).values(),
];

export function excludedConcepts({ thesaurus, entries }: Catalogue, exclusions: Exclusion[]): Set<Term> {
  const below = (top: Term, next: (uri: Term) => Term[]): Term[] => {
    const found = new Set([top]);
    for (const uri of found) for (const other of next(uri)) found.add(other);
    return [...found];
  };
  const reach: Record<Exclusion['by'], (uri: Term) => Term[]> = {
    concept: (uri) => [uri],
    branch: (uri) => below(uri, (each) => thesaurus.narrower(each)),
    collection: (uri) => below(uri, (each) => thesaurus.members(each)),
    scheme: (uri) => [...entries.keys()].filter((each) => entries.get(each)?.schemes.includes(uri)),
    type: (uri) => thesaurus.graph.subjects(RDF.type, uri),
  };
  return new Set(exclusions.flatMap(({ by, uri }) => reach[by](uri)));
}
