import type { Exclusion, ExclusionRow, Exclusions } from '../../contract/concept-usage';
import { InputError } from '../../core/errors';
import type { Catalogue } from '../../core/vocabulary/browse/catalogue';
import { currentConcepts } from '../../core/vocabulary/growth/concept-finder';
import { RDF } from '../../core/vocabulary/namespaces';
import { orderFor } from '../../core/vocabulary/ordering';
import type { Term } from '../../core/vocabulary/terms';
import { coverageOf, excludedConcepts, EXCLUSION } from '../indexing/exclusions';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { catalogueOf } from '../vocabulary/catalogues';
import { openVocabulary } from '../vocabulary/open-vocabulary';
import { planChange, type Plan } from '../vocabulary/plan';
import { quoteList } from '../wording';

const keyOf = ({ by, uri }: Exclusion): string => `${by} ${uri}`;

function rowOf(catalogue: Catalogue, one: Exclusion, covered: Set<Term>, language: string): ExclusionRow {
  let concepts = 0;
  for (const uri of covered) {
    const entry = catalogue.entries.get(uri);
    if (entry?.kind === 'concept' && entry.status !== 'deprecated') concepts++;
  }
  return { ...one, label: catalogue.thesaurus.name(one.uri, language), concepts };
}

export function listExclusions(
  { vocabulary, language }: Parsed<'exclusions.list'>,
  task: TaskContext,
): Exclusions {
  const open = openVocabulary(task, vocabulary);
  const catalogue = catalogueOf(task, open);
  const coverage = coverageOf(task, open);
  const current = currentConcepts(catalogue);
  const taken = new Set(coverage.map(([one]) => keyOf(one)));
  const order = orderFor(language);
  const groups = [
    ['type', new Set(current.flatMap((uri) => open.graph.objects(uri, RDF.type)))],
    ['scheme', catalogue.schemes],
    ['collection', catalogue.collections],
  ] as const;
  const offered = groups.flatMap(([by, uris]) =>
    [...uris]
      .map((uri) => rowOf(catalogue, { by, uri }, excludedConcepts(catalogue, [{ by, uri }]), language))
      .filter((row) => !taken.has(keyOf(row)) && row.concepts > 0 && row.concepts < current.length)
      .sort((a, b) => order(a.label, b.label)),
  );
  return {
    rows: coverage
      .map(([one, covered]) => rowOf(catalogue, one, covered, language))
      .sort((a, b) => order(a.label, b.label)),
    offered,
    excluded: current.filter((uri) => coverage.some(([, covered]) => covered.has(uri))).length,
    concepts: current.length,
  };
}

export function exclusionsCovering(
  { vocabulary, language, uri }: Parsed<'exclusions.covering'>,
  task: TaskContext,
): ExclusionRow[] {
  const open = openVocabulary(task, vocabulary);
  return coverageOf(task, open)
    .filter(([, covered]) => covered.has(uri))
    .map(([one, covered]) => rowOf(catalogueOf(task, open), one, covered, language));
}

export function planExclusion(
  { vocabulary, language, by, uri, isAdded }: Parsed<'exclusions.add'> & { isAdded: boolean },
  task: TaskContext,
): Plan {
  const open = openVocabulary(task, vocabulary);
  const name = quoteList([open.thesaurus.name(uri, language)]);
  const isHeld =
    by === 'type'
      ? open.graph.isObjectOf(RDF.type, uri)
      : open.thesaurus.kindOf(uri) === (by === 'branch' ? 'concept' : by);
  if (isAdded && !isHeld) throw new InputError(`The vocabulary has no ${by} ${name}.`);
  const what = by === 'concept' ? name : `the ${by} ${name}`;
  return planChange(
    open,
    { removed: [], added: [] },
    {
      description: isAdded ? `Never suggest ${what}` : `Suggest ${what} again`,
      focus: by === 'type' ? null : uri,
      records: [{ kind: EXCLUSION, key: keyOf({ by, uri }), value: isAdded ? { by, uri } : null }],
    },
  );
}
