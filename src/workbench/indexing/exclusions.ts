import type { Exclusion } from '../../contract/concept-usage';
import type { Catalogue } from '../../core/vocabulary/browse/catalogue';
import { RDF } from '../../core/vocabulary/namespaces';
import { reachedFrom } from '../../core/vocabulary/reached-from';
import type { Term } from '../../core/vocabulary/terms';
import type { Project } from '../../project/project';
import type { TaskContext } from '../task-context';
import { catalogueOf } from '../vocabulary/catalogues';
import type { OpenVocabulary } from '../vocabulary/open-vocabulary';

export const EXCLUSION = 'exclusion';

export const exclusionsOf = (project: Project, vocabulary: number): Exclusion[] => [
  ...project.vocabularyRecords.all<Exclusion>(vocabulary, EXCLUSION).values(),
];

export function excludedConcepts({ thesaurus, entries }: Catalogue, exclusions: Exclusion[]): Set<Term> {
  const reach: Record<Exclusion['by'], (uri: Term) => Term[]> = {
    concept: (uri) => [uri],
    branch: (uri) => [...reachedFrom([uri], (each) => thesaurus.narrower(each))],
    collection: (uri) => [...reachedFrom([uri], (each) => thesaurus.members(each))],
    scheme: (uri) => [...entries.keys()].filter((each) => entries.get(each)?.schemes.includes(uri)),
    type: (uri) => thesaurus.graph.subjects(RDF.type, uri),
  };
  return new Set(exclusions.flatMap(({ by, uri }) => reach[by](uri)));
}

type Coverage = [exclusion: Exclusion, covered: Set<Term>][];

const coverages = new WeakMap<OpenVocabulary, { key: string; coverage: Coverage }>();

/** Each exclusion with what it covers, kept until either changes. */
export function coverageOf(task: TaskContext, open: OpenVocabulary): Coverage {
  const exclusions = exclusionsOf(task.project, open.settings.id);
  const key = JSON.stringify([open.revision, exclusions]);
  const kept = coverages.get(open);
  if (kept?.key === key) return kept.coverage;
  const catalogue = catalogueOf(task, open);
  const coverage: Coverage = exclusions.map((one) => [one, excludedConcepts(catalogue, [one])]);
  coverages.set(open, { key, coverage });
  return coverage;
}
