import type { Graph } from '../../../core/vocabulary/graph';
import { RDF } from '../../../core/vocabulary/namespaces';
import { datatypeOf, isIri, isLiteral, languageOf, textOf, type Term } from '../../../core/vocabulary/terms';
import type { Writing } from '../format';
import { encodeInvalid } from './iris';
import { conventionalCase } from './language-tags';
import { Layout, NESTED, type Property, type Syntax, type Value } from './layout';
import { namesOfNamespaces, shorten } from './prefixes';

const JSON_LD: Syntax = { name: 'JSON-LD', depth: NESTED, holdsInList: () => true };
const INDENT = '  ';

const schemeOf = (iri: Term): string => iri.slice(0, iri.indexOf(':'));

/** One entry a line, between these brackets. */
const block = (open: string, entries: string[], close: string, indent: string): string =>
  `${open}${entries.map((entry) => `\n${indent}${INDENT}${entry}`).join(',')}\n${indent}${close}`;

export function* writeJsonLd(graph: Graph, writing: Writing): Generator<string> {
  const layout = new Layout(graph, JSON_LD, writing);
  // With a prefix named `urn`, every IRI in that scheme would be read as a short form.
  const schemes = new Set(Array.from(layout.iris, schemeOf));
  const names = namesOfNamespaces(writing.prefixes, (name) => name !== '' && !schemes.has(name));
  const { declarations, short } = shorten(layout.iris, names);
  const writeIri = (iri: Term): string => JSON.stringify(short.get(iri) ?? encodeInvalid(iri));

  /** Always a string, since a JSON number would lose its lexical form. */
  function writeLiteral(term: Term): string {
    const text = JSON.stringify(textOf(term));
    const [tag, datatype] = [languageOf(term), datatypeOf(term)];
    if (tag) return `{ "@language": "${conventionalCase(tag)}", "@value": ${text} }`;
    return datatype ? `{ "@type": ${writeIri(datatype)}, "@value": ${text} }` : text;
  }

  function writeValue(value: Value, indent: string): string {
    if (typeof value === 'string')
      return isLiteral(value) ? writeLiteral(value) : `{ "@id": ${writeIri(value)} }`;
    if (!Array.isArray(value)) return writeNode([], value.properties, indent);
    return block(
      '{ "@list": [',
      value.map((member) => writeValue(member, indent + INDENT)),
      '] }',
      indent,
    );
  }

  function writeNode(identity: string[], properties: Property[], indent: string): string {
    const inner = indent + INDENT;
    const entries = properties.map(([predicate, values]) => {
      const areTypes =
        predicate === RDF.type && values.every((value) => typeof value === 'string' && isIri(value));
      const write = (value: Value, indent: string): string =>
        areTypes ? writeIri(value as Term) : writeValue(value, indent);
      const content =
        values.length > 1
          ? block(
              '[',
              values.map((value) => write(value, inner + INDENT)),
              ']',
              inner,
            )
          : write(values[0], inner);
      return `${areTypes ? '"@type"' : writeIri(predicate)}: ${content}`;
    });
    return block('{', [...identity, ...entries], '}', indent);
  }

  const context = declarations.map(([name, namespace]) => `"${name}": ${JSON.stringify(namespace)}`);
  yield `{\n${INDENT}"@context": ${block('{', context, '}', INDENT)},\n${INDENT}"@graph": [`;
  const indent = INDENT + INDENT;
  let count = 0;
  yield* layout.pieces(
    (subject, properties) =>
      `${count++ ? ',' : ''}\n${indent}${writeNode([`"@id": ${writeIri(subject)}`], properties, indent)}`,
  );
  yield `\n${INDENT}]\n}\n`;
}
