import { Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import { InputError } from '../../core/errors';
import { splitFileName } from '../files/file-names';
import { quote } from '../wording';
import { writeWhole, type Pieces } from '../write-whole';
import type { VocabularyWriter } from './format';
import { PLAIN_WRITERS } from './plain';
import { RDF_WRITERS } from './rdf';

export const WRITERS = [...RDF_WRITERS, ...PLAIN_WRITERS];

/** The writer with this id or, without one, the first for the path's extension. */
export function writerFor(path: string, id?: string): VocabularyWriter {
  const { extension } = splitFileName(path);
  const writer = WRITERS.find((each) =>
    id === undefined ? each.extensions.includes(extension) : each.id === id,
  );
  if (writer) return writer;
  if (id !== undefined)
    throw new InputError(
      `There is no format ${quote(id)}. Use ${WRITERS.map((each) => each.id).join(', ')}.`,
    );
  const endings = new Set(WRITERS.map(({ extensions }) => `.${extensions[0]}`));
  throw new InputError(
    `The name of ${path} does not tell which format to write. End it in one of ${[...endings].join(', ')}.`,
  );
}

/** Writes the file whole or not at all, and compresses it if its name ends in `.gz`. */
export async function writePieces(path: string, pieces: Pieces): Promise<void> {
  let refusal: unknown;
  async function* content(): AsyncGenerator<string | Uint8Array> {
    try {
      yield* pieces;
    } catch (error) {
      throw (refusal = error);
    }
  }
  async function* compressed(): AsyncGenerator<Uint8Array> {
    yield* Readable.from(content()).compose(createGzip());
  }
  await writeWhole(path, /\.gz$/i.test(path) ? compressed() : content()).catch((error: unknown) => {
    // What a writer throws is no fault of the disk's, so it keeps its own words.
    throw refusal ?? error;
  });
}
