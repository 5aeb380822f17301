import type { Graph } from '../../../core/vocabulary/graph';
import { LABEL_ROLES, MAPPING_TYPES, NOTE_TYPES, SKOS } from '../../../core/vocabulary/namespaces';
import { orderFor } from '../../../core/vocabulary/ordering';
import { datatypeOf, isBlank, isLiteral, textOf, type Term } from '../../../core/vocabulary/terms';
import { Thesaurus, type Text } from '../../../core/vocabulary/thesaurus';
import { walkHierarchy } from '../../../core/vocabulary/walk-hierarchy';
import { tidy } from '../../../core/vocabulary/tidy';
import { LONGEST_CELL } from '../../tables/sheets';
import { BYTE_ORDER_MARK, writeDelimited } from '../../tables/table-writers';
import { formatCount } from '../../wording';
import type { Writing } from '../format';
import { indentedVisits } from './indented-visits';
import { conceptsToWrite, type Part } from './losses';
import { isPlainlyUri } from './uris';

const HELD: Part[] = [
  'URIs',
  'other languages',
  'alternative labels',
  'hidden labels',
  'notations',
  'notes',
  'the hierarchy',
  'related concepts',
  'mappings',
  'successors',
  'statuses',
  'schemes',
];
const ORDER = [
  'URI',
  ...['notation', ...LABEL_ROLES, 'broader', 'related', ...NOTE_TYPES, ...MAPPING_TYPES].map(
    (name) => `skos:${name}`,
  ),
  'Status',
  'dct:isReplacedBy',
  'skos:inScheme',
  'skos:topConceptOf',
];
/** Columns whose cells are never split unless the heading says so. */
const UNSPLIT = new Set([
  'URI',
  'Status',
  ...['notation', 'prefLabel', ...NOTE_TYPES].map((name) => `skos:${name}`),
]);

const uriCell = (uri: Term): string => (isPlainlyUri(uri) || isBlank(uri) ? uri : `<${uri}>`);
const propertyOf = (heading: string): string => heading.split(/[@^]/)[0];

/** Each value of a concept, with the heading of its column. */
function valuesOf(thesaurus: Thesaurus, concept: Term): [heading: string, value: string][] {
  const worded = (name: string, { text, language }: Text): [string, string] => [
    `skos:${name}${language ? `@${language}` : '^^xsd:string'}`,
    text.trim(),
  ];
  const linked = (heading: string, uris: Term[]): [string, string][] =>
    uris.map((uri) => [heading, uriCell(textOf(uri))]);
  const status = thesaurus.status(concept);
  return [
    ...linked('URI', [concept]),
    ...thesaurus.graph
      .objects(concept, SKOS.notation)
      .map((term): [string, string] => [
        `skos:notation${datatypeOf(term) && `^^<${datatypeOf(term)}>`}`,
        textOf(term).trim(),
      ]),
    ...thesaurus.labels(concept).map((label) => worded(label.role, label)),
    ...thesaurus.notes(concept).map((note) => worded(note.type, note)),
    ...linked('skos:broader', thesaurus.broader(concept)),
    ...linked('skos:related', thesaurus.related(concept)),
    ...thesaurus
      .mappings(concept)
      .flatMap(({ type, target }) =>
        linked(`skos:${type}`, isLiteral(target) && !isPlainlyUri(textOf(target)) ? [] : [target]),
      ),
    ['Status', status === 'approved' ? '' : status],
    ...linked('dct:isReplacedBy', thesaurus.successors(concept)),
    ...linked('skos:inScheme', thesaurus.schemesOf(concept)),
    ...linked('skos:topConceptOf', thesaurus.topConceptOf(concept)),
  ];
}

/** The header and then a row a concept, as xls2rdf heads its columns. */
function* tableOf(graph: Graph, writing: Writing): Generator<string[]> {
  const { language, progress } = writing;
  const thesaurus = new Thesaurus(graph);
  const concepts = conceptsToWrite(thesaurus, HELD, writing);
  const columns = new Map<string, string[]>([['URI', []]]);
  const lists = new Set<string>();
  const rows = new Map<Term, Map<string, string[]>>();
  for (const concept of concepts) {
    progress(rows.size / concepts.length / 2);
    const row = new Map<string, string[]>();
    for (const [heading, value] of valuesOf(thesaurus, concept)) {
      if (!value) continue;
      for (const values of [row, columns])
        if (!values.get(heading)?.push(value)) values.set(heading, [value]);
      if (row.get(heading)?.length === 2 || (!UNSPLIT.has(propertyOf(heading)) && /[\n|;,]/.test(value)))
        lists.add(heading);
    }
    rows.set(concept, row);
  }
  if (![...columns.keys()].some((heading) => heading.startsWith('skos:prefLabel')))
    columns.set(`skos:prefLabel@${language}`, []);
  const rank = (heading: string): number =>
    2 * ORDER.indexOf(propertyOf(heading)) + Number(!heading.endsWith(`@${language}`));
  const headings = [...columns.keys()].sort((a, b) => rank(a) - rank(b) || (a < b ? -1 : 1));
  const separators = headings.map((heading) =>
    lists.has(heading) ? separatorFor(columns.get(heading) ?? []) : '',
  );
  yield headings.map((heading, i) => (separators[i] ? `${heading}(separator="${separators[i]}")` : heading));
  let done = 0;
  for (const { concept, isRepeat } of walkHierarchy(
    thesaurus,
    namesOf(thesaurus, concepts, language),
    orderFor(language),
  )) {
    if (isRepeat) continue;
    progress(0.5 + done++ / concepts.length / 2);
    yield headings.map((heading, i) => rows.get(concept)?.get(heading)?.join(` ${separators[i]} `) ?? '');
  }
}

const namesOf = (thesaurus: Thesaurus, concepts: Term[], language: string): Map<Term, string> =>
  new Map(concepts.map((concept) => [concept, tidy(thesaurus.name(concept, language)) || concept]));

/** One that no value holds. */
function separatorFor(values: string[]): string {
  for (let i = 0; ; i++) {
    const separator = ['|', ';', '¦'][i] ?? `{${i}}`;
    if (!values.some((value) => value.includes(separator))) return separator;
  }
}

export function* writeRows(graph: Graph, writing: Writing, delimiter: string): Generator<string> {
  yield BYTE_ORDER_MARK;
  yield* writeDelimited(tableOf(graph, writing), delimiter);
}

export async function* writeRowsAsXlsx(graph: Graph, writing: Writing): AsyncGenerator<Uint8Array> {
  const { writeXlsx } = await import('../../tables/write-xlsx');
  const [header, ...rows] = tableOf(graph, writing);
  const cut = rows.filter((cells) => cells.some((cell) => cell.length > LONGEST_CELL)).length;
  if (cut > 0)
    writing.warn(
      `A cell holds ${formatCount(LONGEST_CELL)} characters at most, so text was cut in ${formatCount(cut)} of the rows. CSV has no such limit.`,
    );
  const columns = header.map((name) => ({ name, width: /notation|Status/.test(name) ? 16 : 40 }));
  yield await writeXlsx([{ name: 'Concepts', columns, rows: rows.map((cells) => ({ cells })) }]);
}

/** Each row repeats its whole path, so that it can be sorted and filtered. The URI tells homographs apart. */
export function* writeLevels(graph: Graph, writing: Writing): Generator<string> {
  const { language, progress } = writing;
  const thesaurus = new Thesaurus(graph);
  const names = namesOf(thesaurus, conceptsToWrite(thesaurus, ['URIs', 'the hierarchy'], writing), language);
  const visits = indentedVisits(thesaurus, names, language);
  const width = visits.reduce((most, { depth }) => Math.max(most, depth + 1), 1);
  function* rows(): Generator<string[]> {
    yield [...Array.from({ length: width }, (_, i) => `Level ${i + 1}@${language}`), 'URI'];
    const path = Array<string>(width);
    for (const [i, { concept, depth }] of visits.entries()) {
      progress(i / visits.length);
      path.fill('', depth)[depth] = names.get(concept) ?? '';
      yield [...path, uriCell(concept)];
    }
  }
  yield BYTE_ORDER_MARK;
  yield* writeDelimited(rows(), ',');
}
