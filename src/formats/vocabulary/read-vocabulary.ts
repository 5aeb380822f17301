import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { Cancelled, InputError } from '../../core/errors';
import type { Progress } from '../../core/progress';
import { Thesaurus } from '../../core/vocabulary/thesaurus';
import type { Term } from '../../core/vocabulary/terms';
import { readBytes } from '../bytes';
import { encodingFault, splitFileName } from '../source';
import { causeOf, codeOf, formatCount } from '../wording';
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
  try {
    const fault = encodingFault(encoding);
    if (fault) throw new InputError(fault);
    const stats = await stat(path);
    if (!stats.isFile()) throw new InputError('It is not a file. A vocabulary is imported from one file.');
    const { extension } = splitFileName(path);
    const reader = READERS.find(({ extensions }) => extensions.includes(extension));
    if (!reader)
      throw new InputError(`Files of type .${extension} cannot be read as a vocabulary. ${readable()}`);

    let done = 0;
    const onRead = (position: number): void => progress((done = Math.min(position / (stats.size || 1), 1)));
    const source = { extension, encoding, bytes: () => readBytes(path, stats.size, onRead) };
    const file = await reader.read(source, { ...reading, keepAlive: () => progress(done) });
    const concepts = new Thesaurus(file.graph).concepts();
    if (concepts.length > 0) return { ...file, concepts };
    const held = file.graph.size > 0 ? `${formatCount(file.graph.size)} statements, but ` : '';
    throw new InputError(`The file holds ${held}no concept.`);
  } catch (error) {
    if (error instanceof InputError) throw new InputError(`${basename(path)}: ${error.message}`);
    if (error instanceof Cancelled || !/^E[A-Z]+$/.test(codeOf(error))) throw error;
    throw new InputError(`${path} cannot be read: ${causeOf(error)}.`);
  }
}

function readable(): string {
  const extensions = new Set(READERS.flatMap((reader) => reader.extensions).filter(Boolean));
  return `Headword reads ${[...extensions].map((extension) => `.${extension}`).join(', ')}, gzipped or not.`;
}
