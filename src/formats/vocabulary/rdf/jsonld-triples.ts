import { PREFIXES, RDF, XSD } from '../../../core/vocabulary/namespaces';
import { isBlank, type Term } from '../../../core/vocabulary/terms';
import type { Collector } from './collector';
import { showSpaces } from './jsonld-spaces';

/** A node, value or list in JSON-LD's expanded form. */
export interface Expanded {
  '@id'?: string;
  '@type'?: string | string[];
  '@value'?: unknown;
  '@language'?: string;
  '@direction'?: string;
  '@list'?: Expanded[];
  '@graph'?: Expanded[];
  '@included'?: Expanded[];
  '@reverse'?: Record<string, Expanded[]>;
}

export const NAMED_GRAPHS = 'Named graphs were merged into one, without their names';

/**
 * Adds the triples of an expanded item, and returns its term. The library's own `toRDF` drops invalid
 * IRIs, rewrites doubles, and takes quadratic time over a property with many values.
 */
export function addExpanded(item: Expanded, collector: Collector): Term {
  if ('@value' in item) return literalOf(item, collector);
  if (item['@list']) {
    const members = item['@list'].map((member) => addExpanded(member, collector));
    const cells = members.map(() => collector.blank());
    cells.forEach((cell, i) => {
      collector.add(cell, RDF.first, members[i]);
      collector.add(cell, RDF.rest, cells[i + 1] ?? RDF.nil);
    });
    return cells[0] ?? RDF.nil;
  }
  const id = item['@id'];
  const node = typeof id === 'string' ? resourceOf(id, collector) : collector.blank();
  for (const type of [item['@type'] ?? []].flat()) collector.add(node, RDF.type, resourceOf(type, collector));
  for (const properties of [item, item['@reverse'] ?? {}]) {
    for (const [key, values] of Object.entries(properties) as [string, Expanded[]][]) {
      if (key.startsWith('@')) continue;
      if (isBlank(key)) collector.tally.note('Properties that are blank nodes were left out', key);
      for (const value of values) {
        const other = addExpanded(value, collector);
        if (isBlank(key)) continue;
        if (properties === item) collector.add(node, showSpaces(key), other);
        else collector.add(other, showSpaces(key), node);
      }
    }
  }
  if (item['@graph'] && id) collector.tally.note(NAMED_GRAPHS, node);
  for (const inner of [item['@graph'] ?? [], item['@included'] ?? []].flat()) addExpanded(inner, collector);
  return node;
}

const resourceOf = (id: string, collector: Collector): Term =>
  isBlank(id) ? collector.blank(id) : collector.iri(showSpaces(id));

/** JSON-LD 1.1 Processing Algorithms, section 8.2. */
function literalOf(item: Expanded, collector: Collector): Term {
  const value = item['@value'];
  const [type] = [item['@type'] ?? []].flat();
  if (type === '@json') return collector.typed(canonicalJson(value), `${PREFIXES.rdf}JSON`);
  const datatype = type && resourceOf(type, collector);
  if (typeof value === 'boolean') return collector.typed(String(value), datatype || XSD.boolean);
  if (typeof value === 'number') {
    const double = `${PREFIXES.xsd}double`;
    if (Number.isInteger(value) && Math.abs(value) < 1e21 && datatype !== double)
      return collector.typed(value.toFixed(0), datatype || `${PREFIXES.xsd}integer`);
    return collector.typed(
      value
        .toExponential()
        .replace(/^(-?\d)e/, '$1.0e')
        .replace(/e\+?/, 'E'),
      datatype || double,
    );
  }
  const text = showSpaces(String(value));
  return datatype
    ? collector.typed(text, datatype)
    : collector.text(text, item['@language'], item['@direction']);
}

function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join()}]`;
  if (typeof value === 'string') return JSON.stringify(showSpaces(value));
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${entries.map(([key, inner]) => `${canonicalJson(key)}:${canonicalJson(inner)}`).join()}}`;
}
