import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, statSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Response } from 'undici';
import { InputError } from '../../core/errors';

const SILENCE_MS = 60_000;

export interface Connection {
  signal?: AbortSignal;
  /** The system's, which serves unless the environment names one. */
  proxy?: string;
}

export interface Checksum {
  algorithm: 'sha256' | 'sha512' | 'git';
  hex: string;
}

export interface Download {
  url: string;
  headers?: Record<string, string>;
  /** For messages. */
  name: string;
  bytes: number;
  checksum: Checksum;
}

export const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

export async function digestOf(path: string, algorithm: Checksum['algorithm']): Promise<string> {
  const digest =
    algorithm === 'git' ? createHash('sha1').update(`blob ${sizeOf(path)}\0`) : createHash(algorithm);
  for await (const piece of createReadStream(path)) digest.update(piece);
  return digest.digest('hex');
}

function causeOf(error: unknown): string {
  while (error instanceof Error && error.cause instanceof Error) error = error.cause;
  return error instanceof Error
    ? error.message || String((error as NodeJS.ErrnoException).code)
    : String(error);
}

/** Headword's only use of the network. It goes through HTTPS_PROXY or HTTP_PROXY, unless NO_PROXY says not to. */
export async function request(
  url: string,
  headers: Record<string, string>,
  { signal, proxy }: Connection,
): Promise<Response> {
  const { fetch, EnvHttpProxyAgent } = await import('undici');
  const { https_proxy, HTTPS_PROXY } = process.env;
  // An institution's proxy is often trusted through the system's store alone. Node 22.14 cannot read that.
  const { default: tls } = await import('node:tls');
  const trust = { ca: tls.getCACertificates?.('default').concat(tls.getCACertificates('system')) };
  try {
    const dispatcher = new EnvHttpProxyAgent({
      httpsProxy: https_proxy || HTTPS_PROXY || proxy,
      connect: trust,
      requestTls: trust,
      headersTimeout: SILENCE_MS,
      bodyTimeout: SILENCE_MS,
      pipelining: 0,
    });
    return await fetch(url, { headers, signal, dispatcher });
  } catch (error) {
    throw new InputError(
      `${new URL(url).host} could not be reached (${causeOf(error)}). Check the connection and any proxy, and try again.`,
    );
  }
}

/** Continues what is already at `path`, and leaves no file there that fails its checksum. */
export async function download(
  { url, headers, name, bytes, checksum }: Download,
  path: string,
  report: (bytes: number) => void,
  connection: Connection,
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const hadSome = sizeOf(path) > 0;
  if (sizeOf(path) < bytes) {
    const range: Record<string, string> = hadSome ? { range: `bytes=${sizeOf(path)}-` } : {};
    const response = await request(url, { ...headers, ...range, 'accept-encoding': 'identity' }, connection);
    if (!response.ok || !response.body) {
      await response.body?.cancel();
      throw new InputError(
        `${new URL(url).host} would not send ${name} (HTTP ${response.status}). Try again later.`,
      );
    }
    const { body } = response;
    let held = response.status === 206 ? sizeOf(path) : 0;
    const file = createWriteStream(path, { flags: held > 0 ? 'a' : 'w' });
    let brokeOff = false;
    await pipeline(async function* () {
      try {
        for await (const piece of body) {
          yield piece;
          report((held += piece.length));
          if (held > bytes) return;
        }
      } catch {
        brokeOff = true;
      }
    }, file);
    if (brokeOff && held < bytes)
      throw new InputError(
        `The download broke off in ${name}. Check the connection and try again, and it will continue from there.`,
      );
  }
  if (sizeOf(path) === bytes && (await digestOf(path, checksum.algorithm)) === checksum.hex)
    return report(bytes);
  await rm(path, { force: true });
  // What was there may have been of an earlier edition.
  if (hadSome) return download({ url, headers, name, bytes, checksum }, path, report, connection);
  throw new InputError(`${name} arrived damaged, and was discarded. Try again.`);
}
