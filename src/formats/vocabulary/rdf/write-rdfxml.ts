import { InputError } from '../../../core/errors';
import type { Graph } from '../../../core/vocabulary/graph';
import { PREFIXES, RDF } from '../../../core/vocabulary/namespaces';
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
import { namesOfNamespaces } from './prefixes';
import { name } from './tally';
import { attribute, escapeText } from './xml-text';

const RDF_XML: Syntax = {
  name: 'RDF/XML',
  // eslint-disable-next-line no-control-regex
  unwritable: /[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff\p{Cs}]/u,
  depth: NESTED,
  holdsInList: (member) => !isLiteral(member),
};

const INDENT = '  ';
const START =
  'A-Z_a-z\\xc0-\\xd6\\xd8-\\xf6\\xf8-\\u02ff\\u0370-\\u037d\\u037f-\\u1fff\\u2070-\\u218f\\u2c00-\\u2fef\\u3001-\\ud7ff';
const NAME_START = new RegExp(`[${START}]`);
const NAME_PART = new RegExp(`[\\u0300-\\u036f${START}\\d.\\xb7-]`);
/** The names that are the syntax's own. */
const RESERVED =
  /^(?:RDF|Description|ID|about|bagID|parseType|resource|nodeID|datatype|li|aboutEach(?:Prefix)?)$/;

/** An element's name is a namespace and an XML name, which not every IRI can be split into. */
function split(iri: string): [namespace: string, local: string] | undefined {
  let cut = iri.length;
  while (NAME_PART.test(iri.charAt(cut - 1))) cut--;
  while (cut < iri.length && !NAME_START.test(iri[cut])) cut++;
  const [namespace, local] = [iri.slice(0, cut), iri.slice(cut)];
  const isReserved =
    namespace === PREFIXES.rdf ? RESERVED.test(local) : namespace === 'http://www.w3.org/2000/xmlns/';
  return local && !isReserved ? [namespace, local] : undefined;
}

function nameElements(
  graph: Graph,
  layout: Layout,
  writing: Writing,
): { elements: Map<Term, string>; declarations: string[] } {
  const names = namesOfNamespaces(writing.prefixes, Boolean);
  const taken = new Set(names.values());
  const used = new Map([['rdf', PREFIXES.rdf]]);
  const elements = new Map<Term, string>();
  let made = 0;
  const types = [...layout.iris].filter((iri) => graph.isObjectOf(RDF.type, iri));
  for (const iri of [...layout.predicates, ...types].sort()) {
    const [namespace, local] = split(encodeInvalid(iri)) ?? [];
    if (layout.predicates.has(iri) && !namespace)
      throw new InputError(
        `RDF/XML cannot hold the property ${name(iri)}, because it does not end in a name that XML allows there. Export as Turtle instead.`,
      );
    if (!namespace || !(layout.predicates.has(iri) || names.has(namespace))) continue;
    let prefix = names.get(namespace);
    while (!prefix) if (!taken.has(`ns${++made}`)) names.set(namespace, (prefix = `ns${made}`));
    used.set(prefix, namespace);
    elements.set(iri, `${prefix}:${local}`);
  }
  return {
    elements,
    declarations: Array.from(used, ([prefix, namespace]) => attribute(`xmlns:${prefix}`, namespace)).sort(),
  };
}

const reference = (term: Term, as: 'about' | 'resource'): string =>
  isBlank(term) ? attribute('rdf:nodeID', term.slice(2)) : attribute(`rdf:${as}`, encodeInvalid(term));

export function* writeRdfXml(graph: Graph, writing: Writing): Generator<string> {
  const layout = new Layout(graph, RDF_XML, writing);
  const { elements, declarations } = nameElements(graph, layout, writing);

  function writeNode(identity: string, properties: Property[], indent: string): string {
    const [type] = properties[0]?.[0] === RDF.type ? properties[0][1] : [];
    const typed = typeof type === 'string' && elements.get(type);
    let content = '';
    for (const [predicate, values] of properties) {
      for (const value of typed && predicate === RDF.type ? values.slice(1) : values)
        content += writeProperty(elements.get(predicate) ?? '', value, indent + INDENT);
    }
    const element = typed || 'rdf:Description';
    return `${indent}<${element}${identity}${content ? `>\n${content}${indent}</${element}>` : '/>'}\n`;
  }

  function writeMember(member: Value, indent: string): string {
    if (typeof member === 'string') return writeNode(reference(member, 'about'), [], indent);
    if (!Array.isArray(member)) return writeNode('', member.properties, indent);
    // A list has a short form only as the value of a property.
    const rest = member.length > 1 ? member.slice(1) : RDF.nil;
    return writeNode(
      '',
      [
        [RDF.first, [member[0]]],
        [RDF.rest, [rest]],
      ],
      indent,
    );
  }

  function writeProperty(element: string, value: Value, indent: string): string {
    const start = `${indent}<${element}`;
    if (typeof value !== 'string') {
      const content = [value].flat().map((member) => writeMember(member, indent + INDENT));
      return `${start}${Array.isArray(value) ? ' rdf:parseType="Collection"' : ''}>\n${content.join('')}${indent}</${element}>\n`;
    }
    if (!isLiteral(value)) return `${start}${reference(value, 'resource')}/>\n`;
    const [tag, datatype] = [languageOf(value), datatypeOf(value)];
    const qualifier = tag
      ? attribute('xml:lang', conventionalCase(tag))
      : datatype && attribute('rdf:datatype', encodeInvalid(datatype));
    return `${start}${qualifier}>${escapeText(textOf(value))}</${element}>\n`;
  }

  yield `<?xml version="1.0" encoding="UTF-8"?>\n<rdf:RDF${declarations.map((text) => `\n   ${text}`).join('')}>\n`;
  yield* layout.pieces(
    (subject, properties) => `\n${writeNode(reference(subject, 'about'), properties, INDENT)}`,
  );
  yield '\n</rdf:RDF>\n';
}
