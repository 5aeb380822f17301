import { open } from 'node:fs/promises';
import { createGunzip } from 'node:zlib';
import { InputError } from '../core/errors.ts';
import { LIMITS } from './limits.ts';
import { codeOf } from './wording.ts';

const CHUNK_BYTES = 64 * 1024;

/**
 * A file's bytes in small chunks, unpacked if they are gzipped. `onRead` gets the position in the file.
 * Its `size`, where known, saves a buffer and a read, which tells in a folder of many short files.
 */
export async function* readBytes(
  path: string,
  size = Infinity,
  onRead?: (position: number) => void,
): AsyncGenerator<Uint8Array> {
  const file = await open(path);
  let position = 0;
  let isShort = false;
  async function next(): Promise<Uint8Array> {
    if (position >= size && isShort) return new Uint8Array();
    // One byte more than expected shows whether the file has grown.
    const length = position <= size ? Math.min(size - position + 1, CHUNK_BYTES) : CHUNK_BYTES;
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length);
    position += bytesRead;
    isShort = bytesRead < length;
    onRead?.(position);
    return buffer.subarray(0, bytesRead);
  }
  async function* chunksFrom(first: Uint8Array): AsyncGenerator<Uint8Array> {
    for (let chunk = first; chunk.length > 0; chunk = await next()) yield chunk;
  }
  try {
    const first = await next();
    // The name cannot be trusted: browsers unpack a download and leave it named .gz.
    yield* first[0] === 0x1f && first[1] === 0x8b ? gunzip(chunksFrom(first)) : chunksFrom(first);
  } finally {
    await file.close();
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
    const isSuspect = unpacked > LIMITS.gzipRatio * stream.bytesWritten;
    if (isSuspect && unpacked > LIMITS.gzipGraceBytes) {
      throw new InputError(
        `The file unpacks to more than the limit of ${LIMITS.gzipRatio} times its size. If it is genuine, unpack it first.`,
      );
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
