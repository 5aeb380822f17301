import { InputError } from '../../core/errors';
import type { Progress } from '../../core/progress';
import { Thesaurus } from '../../core/vocabulary/thesaurus';
import type { Term } from '../../core/vocabulary/terms';
import { withSource } from '../files/with-source';
import { formatCount } from '../wording';
import type { Reading, VocabularyFile } from './format';
import { PLAIN_READERS } from './plain';
import { RDF_READERS } from './rdf';

export interface ReadOptions extends Omit<Reading, 'keepAlive'> {
  encoding?: string;
}

const READERS = [...RDF_READERS, ...PLAIN_READERS];

export const isVocabularyExtension = (extension: string): boolean =>
  READERS.some(({ extensions }) => extensions.includes(extension));

/** Reads a whole file, or throws an InputError that names it. */
export async function readVocabulary(
  path: string,
  { encoding, ...reading }: ReadOptions,
  progress: Progress,
): Promise<VocabularyFile & { concepts: Term[] }> {
  return withSource(path, encoding, progress, async (source, keepAlive) => {
    const { extension } = source;
    const reader = READERS.find(({ extensions }) => extensions.includes(extension));
    if (!reader)
      throw new InputError(`Files of type .${extension} cannot be read as a vocabulary. ${readable()}`);
    const file = await reader.read(source, { ...reading, keepAlive });
    const concepts = new Thesaurus(file.graph).concepts();
    if (concepts.length > 0) return { ...file, concepts };
    const held = file.graph.size > 0 ? `${formatCount(file.graph.size)} statements, but ` : '';
    throw new InputError(`The file holds ${held}no concept.`);
  });
}

function readable(): string {
  const extensions = new Set(READERS.flatMap((reader) => reader.extensions).filter(Boolean));
  return `Headword reads ${[...extensions].map((extension) => `.${extension}`).join(', ')}, gzipped or not.`;
}
