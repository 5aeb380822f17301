import type { MetadataField, Page, ResourceDetail, ResourceName, Value } from '../../contract/vocabulary';
import { otherStatements, propertyName, valueText } from '../../core/vocabulary/facts';
import { METADATA, SKOS } from '../../core/vocabulary/namespaces';
import { languageOf, textOf, type Term } from '../../core/vocabulary/terms';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { nameOf, namesOf } from './browsing';
import { openVocabulary } from './open-vocabulary';

const MOST_ROWS = 1_000;
const METADATA_PREDICATES = new Set(Object.values(METADATA).flat());

export function readResource(
  { vocabulary, uri, language }: Parsed<'vocabulary.read'>,
  task: TaskContext,
): ResourceDetail | null {
  const { thesaurus, graph } = openVocabulary(task, vocabulary);
  const name = nameOf(thesaurus, uri, language);
  if (name.kind === null) return null;
  const isScheme = name.kind === 'scheme';
  const ordered = thesaurus.isOrdered(uri);
  const tops = thesaurus.topConceptOf(uri);
  const members = isScheme ? thesaurus.topConcepts(uri) : thesaurus.members(uri);
  const other = otherStatements(thesaurus, uri).filter(
    ([, predicate]) => !isScheme || !METADATA_PREDICATES.has(predicate),
  );

  const value = (term: Term): Value => ({
    term,
    text: valueText(thesaurus, term, language),
    language: languageOf(term),
  });
  const list = (uris: Term[]): Page<ResourceName> => ({
    total: uris.length,
    rows: namesOf(thesaurus, uris, language).slice(0, MOST_ROWS),
  });
  const metadata = (field: MetadataField): ResourceDetail['metadata'] =>
    [...new Set(METADATA[field].flatMap((predicate) => graph.objects(uri, predicate)))].map((term) => ({
      field,
      ...value(term),
    }));

  return {
    ...name,
    labels: thesaurus.labels(uri),
    notations: graph.objects(uri, SKOS.notation).map(value),
    notes: thesaurus.notes(uri),
    metadata: isScheme ? (Object.keys(METADATA) as MetadataField[]).flatMap(metadata) : [],
    broader: list(thesaurus.broader(uri)),
    narrower: list(thesaurus.narrower(uri)),
    related: list(thesaurus.related(uri)),
    schemes: namesOf(thesaurus, thesaurus.schemesOf(uri), language).map((scheme) => ({
      ...scheme,
      top: tops.includes(scheme.uri),
    })),
    collections: list(thesaurus.collectionsOf(uri)),
    members: ordered
      ? {
          total: members.length,
          rows: members.slice(0, MOST_ROWS).map((member) => nameOf(thesaurus, member, language)),
        }
      : list(members),
    ordered,
    mappings: thesaurus.mappings(uri).map(({ type, target }) => {
      const label = thesaurus.names(target).length > 0 ? thesaurus.name(target, language) : null;
      return { type, term: target, uri: textOf(target), label };
    }),
    successors: namesOf(thesaurus, thesaurus.successors(uri), language),
    other: {
      total: other.length,
      rows: other
        .slice(0, MOST_ROWS)
        .map(([, predicate, term]) => ({ ...value(term), predicate, property: propertyName(predicate) })),
    },
  };
}
