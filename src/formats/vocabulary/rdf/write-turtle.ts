import type { Graph } from '../../../core/vocabulary/graph';
import { PREFIXES, RDF, XSD } from '../../../core/vocabulary/namespaces';
import {
  datatypeOf,
  isBlank,
  isLiteral,
  languageOf,
  textOf,
  type Term,
} from '../../../core/vocabulary/terms';
import type { Writing } from '../format';
import { encodeInvalid } from './iris';
import { conventionalCase } from './language-tags';
import { Layout, NESTED, type Property, type Syntax, type Value } from './layout';
import { namesOfNamespaces, shorten } from './prefixes';

/** Half of a surrogate pair is no character, so UTF-8 has no bytes for it. */
const TURTLE: Syntax = { name: 'Turtle', unwritable: /\p{Cs}/u, depth: NESTED, holdsInList: () => true };
const N_TRIPLES: Syntax = { ...TURTLE, name: 'N-Triples', depth: 0 };

const INDENT = '    ';
const BARE = new Map([
  [XSD.boolean, /^(?:true|false)$/],
  [`${PREFIXES.xsd}integer`, /^(?:0|-?[1-9]\d*)$/],
]);

const inFull = (iri: Term): string => `<${encodeInvalid(iri)}>`;

function writeTerm(term: Term, writeIri: (iri: Term) => string): string {
  if (!isLiteral(term)) return isBlank(term) ? term : writeIri(term);
  // Every escape that JSON writes means the same in Turtle.
  const text = JSON.stringify(textOf(term));
  const [tag, datatype] = [languageOf(term), datatypeOf(term)];
  if (tag) return `${text}@${conventionalCase(tag)}`;
  return datatype ? `${text}^^${writeIri(datatype)}` : text;
}

export function* writeNTriples(graph: Graph, writing: Writing): Generator<string> {
  yield* new Layout(graph, N_TRIPLES, writing).pieces((subject, properties) => {
    let lines = '';
    for (const [predicate, values] of properties) {
      const start = `${writeTerm(subject, inFull)} ${inFull(predicate)}`;
      for (const value of values) lines += `${start} ${writeTerm(value as Term, inFull)} .\n`;
    }
    return lines;
  });
}

export function* writeTurtle(graph: Graph, writing: Writing): Generator<string> {
  const layout = new Layout(graph, TURTLE, writing);
  const { declarations, short } = shorten(
    layout.iris,
    namesOfNamespaces(writing.prefixes, () => true),
  );
  const writeIri = (iri: Term): string => short.get(iri) ?? inFull(iri);

  function writeValue(value: Value, indent: string): string {
    if (typeof value === 'string')
      return BARE.get(datatypeOf(value))?.test(textOf(value)) ? textOf(value) : writeTerm(value, writeIri);
    const inner = indent + INDENT;
    if (Array.isArray(value))
      return `(\n${value.map((member) => `${inner}${writeValue(member, inner)}\n`).join('')}${indent})`;
    return value.properties.length > 0 ? `[\n${writeProperties(value.properties, inner)}\n${indent}]` : '[]';
  }

  /** One value a line, so that a diff shows only the values that changed. */
  function writeProperties(properties: Property[], indent: string): string {
    const lines = properties.map(([predicate, values]) => {
      const inner = values.length > 1 ? indent + INDENT : indent;
      const objects = values.map((value) => writeValue(value, inner)).join(` ,\n${inner}`);
      return `${indent}${predicate === RDF.type ? 'a' : writeIri(predicate)} ${objects}`;
    });
    return lines.join(' ;\n');
  }

  yield declarations.map(([name, namespace]) => `@prefix ${name}: <${namespace}> .\n`).join('');
  yield* layout.pieces(
    (subject, properties) => `\n${writeTerm(subject, writeIri)}\n${writeProperties(properties, INDENT)} .\n`,
  );
}
