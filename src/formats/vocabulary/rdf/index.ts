import type { Source } from '../../documents/format';
import type { VocabularyReader, VocabularyWriter } from '../format';
import { Collector } from './collector';
import { writeJsonLd } from './write-jsonld';
import { writeRdfXml } from './write-rdfxml';
import { writeNTriples, writeTurtle } from './write-turtle';

interface Syntax extends Omit<VocabularyWriter, 'lossless'> {
  /** Other extensions that it is read from. */
  alsoRead: string[];
  /** How only a file in this syntax starts. */
  opening?: RegExp;
  /** The parsers are heavy, so each is loaded when it is first needed. */
  loadReader(): Promise<(source: Source, collector: Collector) => Promise<void>>;
}

const loadTurtle: Syntax['loadReader'] = async () => (await import('./read-turtle')).readTurtle;

const SYNTAXES: Syntax[] = [
  {
    id: 'turtle',
    name: 'Turtle',
    extensions: ['ttl'],
    alsoRead: ['n3'],
    opening: /^(?:@prefix|@base|prefix|base)\s/i,
    loadReader: loadTurtle,
    write: writeTurtle,
  },
  {
    id: 'rdfxml',
    name: 'RDF/XML',
    extensions: ['rdf', 'xml', 'owl'],
    alsoRead: ['skos'],
    opening: /^<(?:\?xml|!DOCTYPE|!--|rdf:RDF)\s/i,
    loadReader: async () => (await import('./read-rdfxml')).readRdfXml,
    write: writeRdfXml,
  },
  {
    id: 'ntriples',
    name: 'N-Triples',
    extensions: ['nt'],
    alsoRead: [],
    loadReader: loadTurtle,
    write: writeNTriples,
  },
  {
    id: 'jsonld',
    name: 'JSON-LD',
    extensions: ['jsonld', 'json'],
    alsoRead: [],
    opening: /^(?:\[\s*)?\{\s*"/,
    loadReader: async () => (await import('./read-jsonld')).readJsonLd,
    write: writeJsonLd,
  },
];

/** Ontology editors save any syntax as `.owl`, and servers name downloads carelessly. */
async function syntaxByOpening(source: Source): Promise<Syntax | undefined> {
  for await (const chunk of source.bytes()) {
    const head = Buffer.from(chunk)
      .toString()
      .replace(/^(?:\s|#.*)+/, '');
    return SYNTAXES.find(({ opening }) => opening?.test(head));
  }
  return undefined;
}

export const RDF_READERS: VocabularyReader[] = SYNTAXES.map((named) => ({
  extensions: [...named.extensions, ...named.alsoRead],
  async read(source, reading) {
    const syntax = (await syntaxByOpening(source)) ?? named;
    const collector = new Collector(reading);
    const read = await syntax.loadReader();
    await read(source, collector);
    return collector.finish(syntax.name);
  },
}));

export const RDF_WRITERS: VocabularyWriter[] = SYNTAXES.map(({ id, name, extensions, write }) => ({
  id,
  name,
  extensions,
  lossless: true,
  write,
}));
