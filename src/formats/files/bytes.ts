import { open } from 'node:fs/promises';
import { createGunzip } from 'node:zlib';
import { InputError } from '../../core/errors';
import { LIMITS, tooLarge, UNPACKS_TOO_FAR } from '../../core/limits';
import { codeOf } from '../wording';

export const CHUNK_BYTES = 64 * 1024;
export const TOO_LARGE = `The file ${tooLarge(LIMITS.wholeFileBytes)}.`;

/** A file's bytes in small chunks, unpacked if they are gzipped. `onRead` gets the position in the file. */
export const readBytes = (
  path: string,
  size = Infinity,
  onRead?: (position: number) => void,
): AsyncGenerator<Uint8Array> => unpacked(readChunks(path, size), onRead);

/** A file's bytes as they are. Its `size` saves a buffer and a read, which tells in a folder of many short files. */
export async function* readChunks(path: string, size: number): AsyncGenerator<Uint8Array> {
  const file = await open(path);
  try {
    for (let position = 0, isShort = false; position < size || !isShort;) {
      // One byte more than expected shows whether the file has grown.
      const length = position <= size ? Math.min(size - position + 1, CHUNK_BYTES) : CHUNK_BYTES;
      const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length);
      if (bytesRead === 0) return;
      position += bytesRead;
      isShort = bytesRead < length;
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await file.close();
  }
}

export async function* chunksOf(held: Uint8Array | Promise<Uint8Array>): AsyncGenerator<Uint8Array> {
  const bytes = await held;
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES)
    yield bytes.subarray(start, start + CHUNK_BYTES);
}

export async function joinChunks(chunks: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const all: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    if ((length += chunk.length) > LIMITS.wholeFileBytes) throw new InputError(TOO_LARGE);
    all.push(chunk);
  }
  return Buffer.concat(all);
}

export async function* unpacked(
  chunks: AsyncGenerator<Uint8Array>,
  onRead?: (position: number) => void,
): AsyncGenerator<Uint8Array> {
  async function* from(first: IteratorResult<Uint8Array>): AsyncGenerator<Uint8Array> {
    for (let next = first, position = 0; !next.done; next = await chunks.next()) {
      position += next.value.length;
      onRead?.(position);
      yield next.value;
    }
  }
  try {
    const first = await chunks.next();
    // The name cannot be trusted: browsers unpack a download and leave it named .gz.
    yield* first.value?.[0] === 0x1f && first.value[1] === 0x8b ? gunzip(from(first)) : from(first);
  } finally {
    await chunks.return(undefined);
  }
}

/** Feeds zlib by hand, because a piped stream discards its buffered output when the input proves damaged. */
async function* gunzip(packed: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const stream = createGunzip({ chunkSize: CHUNK_BYTES });
  const ready: Uint8Array[] = [];
  let unpacked = 0;
  let failure: Error | undefined;
  let wake = (): void => {};
  stream.on('data', (chunk: Uint8Array) => {
    ready.push(chunk);
    unpacked += chunk.length;
  });
  stream.on('error', (error) => (failure = error));
  stream.on('close', () => wake());

  async function* step(start: (done: () => void) => void): AsyncGenerator<Uint8Array> {
    if (!stream.closed) await new Promise<void>((resolve) => start((wake = resolve)));
    const isSuspect = unpacked > LIMITS.unpackedRatio * stream.bytesWritten;
    if (isSuspect && unpacked > LIMITS.unpackedGrace) {
      throw new InputError(`The file ${UNPACKS_TOO_FAR}. If it is genuine, unpack it first.`);
    }
    // Output that may prove to be a bomb is held back, so that none of it is imported.
    if (!isSuspect || stream.closed || failure) yield* ready.splice(0);
    if (!failure) return;
    const fault = codeOf(failure) === 'Z_BUF_ERROR' ? 'truncated: it ends too early' : 'damaged';
    throw new InputError(`The gzip file is ${fault}. Download or copy it again.`);
  }

  try {
    for await (const chunk of packed) yield* step((done) => stream.write(chunk, () => done()));
    yield* step(() => stream.end());
  } finally {
    stream.destroy();
  }
}
