import type {
  ConceptRow,
  LabelRow,
  Page,
  ResourceName,
  SearchHit,
  TreeRow,
  VocabularyOverview,
} from '../../contract/vocabulary';
import type { VocabularyOutputs } from '../../contract/vocabulary-calls';
import type { Catalogue } from '../../core/vocabulary/browse/catalogue';
import { search } from '../../core/vocabulary/browse/search';
import { pathTo, Tree } from '../../core/vocabulary/browse/tree';
import { View } from '../../core/vocabulary/browse/view';
import { XL } from '../../core/vocabulary/namespaces';
import { orderFor } from '../../core/vocabulary/ordering';
import type { Term } from '../../core/vocabulary/terms';
import type { Thesaurus } from '../../core/vocabulary/thesaurus';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { catalogueOf } from './catalogues';
import { openVocabulary } from './open-vocabulary';

/** Each open row is named by its whole path, so opening the way to a deeper one would cost its depth squared. */
const MOST_LEVELS = 200;

const browse = (task: TaskContext, vocabulary: number): Catalogue =>
  catalogueOf(task, openVocabulary(task, vocabulary));

export function nameOf(thesaurus: Thesaurus, uri: Term, language: string): ResourceName {
  return {
    uri,
    label: thesaurus.name(uri, language),
    kind: thesaurus.kindOf(uri),
    status: thesaurus.status(uri),
  };
}

/** In alphabetical order. */
export function namesOf(thesaurus: Thesaurus, uris: Iterable<Term>, language: string): ResourceName[] {
  const order = orderFor(language);
  return Array.from(uris, (uri) => nameOf(thesaurus, uri, language)).sort((a, b) => order(a.label, b.label));
}

function rowOf(thesaurus: Thesaurus, uri: Term, language: string): ConceptRow {
  return { ...nameOf(thesaurus, uri, language), notation: thesaurus.notations(uri)[0] ?? null };
}

export function readOverview(
  { vocabulary, language }: Parsed<'vocabulary.overview'>,
  task: TaskContext,
): VocabularyOverview {
  const open = openVocabulary(task, vocabulary);
  const { statuses, languages, schemes, collections, thesaurus } = catalogueOf(task, open);
  const candidates = statuses.get('candidate') ?? 0;
  const rowsOf = (uris: Set<Term>): ConceptRow[] =>
    namesOf(thesaurus, uris, language).map(({ uri }) => rowOf(thesaurus, uri, language));
  return {
    revision: open.revision,
    triples: open.graph.size,
    concepts: (statuses.get('approved') ?? 0) + candidates,
    candidates,
    deprecated: statuses.get('deprecated') ?? 0,
    languages: languages.commonest(),
    schemes: rowsOf(schemes),
    collections: rowsOf(collections),
    usesXl: open.graph.uses(XL.prefLabel) > 0,
  };
}

export function readTree(
  { vocabulary, view: settings, expanded, offset, limit }: Parsed<'vocabulary.tree'>,
  task: TaskContext,
): Page<TreeRow> {
  const catalogue = browse(task, vocabulary);
  const view = new View(catalogue, settings);
  const tree = new Tree(view, expanded);
  const rows = Array.from({ length: Math.min(limit, tree.size - offset) }, (_, i) => {
    const node = tree.at(offset + i);
    const uri = node.path[node.path.length - 1];
    const row = rowOf(catalogue.thesaurus, uri, settings.language);
    return { ...row, ...node, children: view.children(uri).length, parents: view.parents(uri).length };
  });
  return { total: tree.size, rows };
}

export function locate(
  { vocabulary, view: settings, expanded, uri, near }: Parsed<'vocabulary.locate'>,
  task: TaskContext,
): VocabularyOutputs['vocabulary.locate'] {
  const view = new View(browse(task, vocabulary), settings);
  const path = pathTo(view, uri, near);
  if (!path || path.length > MOST_LEVELS) return null;
  const ancestors = path.slice(1).map((_, i) => path.slice(0, i + 1));
  return { path, row: new Tree(view, [...expanded, ...ancestors]).rowOf(path) };
}

export function readAlphabetical(
  { vocabulary, view, offset, limit }: Parsed<'vocabulary.alphabetical'>,
  task: TaskContext,
): Page<LabelRow> {
  const catalogue = browse(task, vocabulary);
  const { rows } = new View(catalogue, view).alphabetical();
  return {
    total: rows.length,
    rows: rows
      .slice(offset, offset + limit)
      .map(({ uri, entry }) => ({ ...rowOf(catalogue.thesaurus, uri, view.language), entry })),
  };
}

export function seek({ vocabulary, view, text }: Parsed<'vocabulary.seek'>, task: TaskContext): number {
  const order = orderFor(view.language);
  return new View(browse(task, vocabulary), view)
    .alphabetical()
    .countBefore((row) => order(row.text, text) < 0);
}

export function searchLabels(
  { vocabulary, ...query }: Parsed<'vocabulary.search'>,
  task: TaskContext,
): SearchHit[] {
  const catalogue = browse(task, vocabulary);
  const { thesaurus } = catalogue;
  return search(catalogue, query).map(({ uri, label }) => {
    const row = rowOf(thesaurus, uri, query.language);
    const [parent] = thesaurus.broader(uri);
    return {
      ...row,
      entry: label?.text === row.label ? null : label,
      context: parent ? thesaurus.name(parent, query.language) : null,
    };
  });
}
