import { RdfXmlParser, type IActiveTag } from 'rdfxml-streaming-parser';
import { InputError } from '../../../core/errors';
import { LIMITS, tooDeep } from '../../../core/limits';
import { PREFIXES } from '../../../core/vocabulary/namespaces';
import { formatCount, quote } from '../../wording';
import type { Collector } from './collector';
import { QUOTED_TRIPLES, termFactory } from './term-factory';
import { Entities } from './xml-entities';
import { XmlLiteral } from './xml-literal';

type Tag = Parameters<RdfXmlParser['onTag']>[0];
type NamedNode = ReturnType<RdfXmlParser['uriToNamedNode']>;
type Literal = ReturnType<RdfXmlParser['createLiteral']>;

/** The library never closes its XML parser, which is why it misses truncation, so that is driven directly. */
interface Internals {
  saxParser: { line: number; ENTITIES: object; write(text: string): void; close(): void };
  activeTagStack: IActiveTag[];
}

/** RDF/XML reads these as its own even without a prefix. */
const UNPREFIXED = ['about', 'ID', 'resource', 'parseType', 'type'];

/** On a property, the library would read an `rdf:type` attribute as text. No XML text has this character. */
const IRI_MARK = '\0';

const isRdf = ({ uri, local }: { uri: string; local: string }, ...names: string[]): boolean =>
  uri === PREFIXES.rdf && names.includes(local);

/** The library's parser, mended wherever it would lose or change something in silence. */
export class CarefulParser extends RdfXmlParser {
  readonly xml = (this as unknown as Internals).saxParser;
  readonly entities = new Entities();
  private readonly open = (this as unknown as Internals).activeTagStack;
  /** Characters that have come since the last tag, which the reader counts. */
  sinceTag = 0;
  private literal?: XmlLiteral;

  constructor(private readonly collector: Collector) {
    super({ dataFactory: termFactory(collector), validateUri: false, allowDuplicateRdfIds: true });
    this.xml.ENTITIES = new Proxy({}, { get: (_, name: string) => this.entities.expand(name) });
    this.on('error', (error: Error) => {
      throw new InputError(`The XML is not well formed: ${error.message.replace(/^\d+:\d+: |\.$/g, '')}.`);
    });
  }

  /** The factory has already passed each triple on. */
  override push(): boolean {
    return true;
  }

  override newParseError(message: string): Error {
    return new InputError(message.replace(/\.?$/, '.'));
  }

  /** Real files have identifiers that start with a digit, and nothing is lost by reading them. */
  override validateNcname(): void {}

  override valueToUri(value: string, { baseIRI }: IActiveTag): NamedNode {
    return super.uriToNamedNode(this.collector.iri(value, baseIRI));
  }

  override uriToNamedNode(uri: string): NamedNode {
    return this.valueToUri(uri, this.open.at(-1) ?? {});
  }

  override createLiteral(value: string, active: IActiveTag): Literal {
    if (!value.startsWith(IRI_MARK)) return super.createLiteral(value, active);
    return this.valueToUri(value.slice(1), active) as unknown as Literal;
  }

  protected override onDoctype(doctype: string): void {
    this.entities.declare(doctype);
  }

  protected override onTag(tag: Tag): void {
    if (!this.literal) this.sinceTag = 0;
    if (this.open.length + (this.literal?.open.length ?? 0) > LIMITS.rdfDepth)
      throw new InputError(`The file ${tooDeep(LIMITS.rdfDepth)}.`);
    if (this.literal) return this.literal.start(tag);
    this.tidyAttributes(tag);
    if (this.open.length === 0 && !isRdf(tag, 'RDF')) this.supplyRoot(tag);
    super.onTag(tag);
    if (this.open.at(-1)?.childrenTagsToString) this.literal = new XmlLiteral();
  }

  protected override onTagResource(tag: Tag, active: IActiveTag, parent: IActiveTag, isRoot: boolean): void {
    this.enterScope(tag, active);
    super.onTagResource(tag, active, parent, isRoot);
  }

  protected override onTagProperty(tag: Tag, active: IActiveTag, parent: IActiveTag): void {
    this.enterScope(tag, active);
    for (const attribute of Object.values(tag.attributes))
      if (isRdf(attribute, 'type')) attribute.value = IRI_MARK + attribute.value;
    super.onTagProperty(tag, active, parent);
    if (active.childrenTagsToTripleTerms) throw new InputError(QUOTED_TRIPLES);
  }

  /** A comment or CDATA parts the text, of which the library would keep only the last piece. */
  protected override onText(text: string): void {
    const active = this.open.at(-1);
    if (this.literal) this.literal.text(text);
    else if (active)
      active.text = (active.text ?? '') + (active.predicate && !active.hadChildren ? text : text.trim());
  }

  protected override onCloseTag(): void {
    if (this.literal?.open.length) return this.literal.end();
    const active = this.open[this.open.length - 1];
    if (this.literal) active.childrenStringTags = [this.literal.markup];
    this.literal = undefined;
    const stray = (active.hadChildren || !active.predicate) && active.text?.trim();
    if (stray) this.leaveOut('Text that stands where RDF/XML allows none was left out', stray);
    super.onCloseTag();
  }

  private tidyAttributes({ attributes }: Tag): void {
    for (const key in attributes) {
      const attribute = attributes[key];
      const { prefix, local, value } = attribute;
      if (prefix === 'xmlns') this.collector.prefix(local, value);
      else if (!attribute.uri && UNPREFIXED.includes(local)) attribute.uri = PREFIXES.rdf;
      else if (!attribute.uri)
        this.leaveOut('Attributes that have no namespace were left out', `${local}=${value}`);
      if (isRdf(attribute, 'parseType') && !['Resource', 'Collection', 'Triple'].includes(value))
        attribute.value = 'Literal';
    }
  }

  /** A file that describes one resource may leave out `rdf:RDF`, and the library would then miss its IRI. */
  private supplyRoot(tag: Tag): void {
    const isNamed = Object.values(tag.attributes).some((attribute) =>
      isRdf(attribute, 'about', 'ID', 'nodeID'),
    );
    if (!isNamed && !isRdf(tag, 'Description'))
      throw new InputError(
        `The file is XML, but not RDF/XML: it starts with ${quote(tag.name)}, not "rdf:RDF" in RDF's namespace.`,
      );
    super.onTag({ ...tag, uri: PREFIXES.rdf, local: 'RDF', attributes: {} });
  }

  /** These apply to the whole element, wherever they stand among its attributes. */
  private enterScope({ attributes }: Tag, active: IActiveTag): void {
    if ('xml:base' in attributes) {
      active.baseIRI = this.collector.iri(attributes['xml:base'].value, active.baseIRI);
      delete attributes['xml:base'];
    }
    if ('xml:lang' in attributes) active.language = attributes['xml:lang'].value;
  }

  private leaveOut(warning: string, text: string): void {
    this.collector.tally.note(warning, `line ${formatCount(this.xml.line)}: ${text}`);
  }
}
