import type { Basis } from '../../contract/comparing';
import type { SelectionSource } from '../../contract/selection';
import { topConceptsOver } from '../../core/comparing/top-concepts';
import type { Entry } from '../../core/vocabulary/browse/catalogue';
import { ConceptFinder } from '../../core/vocabulary/growth/concept-finder';
import { isUsableIn } from '../../core/vocabulary/growth/wording';
import { openRun } from '../selection/runs';
import { selectKeywords } from '../selection/select-keywords';
import { readLexicon } from '../selection/stored-text';
import type { TaskContext } from '../task-context';
import { catalogueOf } from '../vocabulary/catalogues';
import { openVocabulary } from '../vocabulary/open-vocabulary';

/** The terms of a basis, and the way to find them. */
export interface TermSource {
  finder: ConceptFinder;
  /** For each of the finder's concepts, the keys of the terms that it counts for. */
  countsFor: string[][];
  nameOf: (key: string) => string;
  hasLabelsIn: (language: string) => boolean;
}

export async function termSource(basis: Basis, task: TaskContext): Promise<TermSource> {
  if (!('vocabulary' in basis)) return await keywordSource(basis, task);
  const open = openVocabulary(task, basis.vocabulary);
  const catalogue = catalogueOf(task, open);
  const finder = new ConceptFinder(catalogue, readLexicon(task.project));
  const current = new Set(finder.concepts);
  return {
    finder,
    countsFor: finder.concepts.map((uri) =>
      basis.topConcepts ? topConceptsOver(open.thesaurus, current, uri) : [uri],
    ),
    nameOf: (uri) => open.thesaurus.name(uri, open.settings.language),
    hasLabelsIn: (language) =>
      catalogue.languages.keys().some((tag) => isUsableIn({ language: tag }, language)),
  };
}

/** A list of keywords is read as a flat vocabulary, with the variants as alternative labels. */
async function keywordSource(source: SelectionSource, task: TaskContext): Promise<TermSource> {
  const { keywords } =
    'run' in source
      ? openRun(task.project, source.run).selection
      : await selectKeywords(source.settings, task);
  const entries = new Map<string, Entry>(
    keywords.map(({ key, term, variants }) => {
      const labels = [term, ...variants].map(
        (text, i) => ({ text, language: '', role: i === 0 ? 'prefLabel' : 'altLabel' }) as const,
      );
      return [key, { kind: 'concept', status: 'approved', schemes: [], labels }];
    }),
  );
  return {
    finder: new ConceptFinder({ entries }, readLexicon(task.project)),
    countsFor: keywords.map(({ key }) => [key]),
    nameOf: (key) => entries.get(key)?.labels[0].text ?? key,
    hasLabelsIn: () => true,
  };
}
