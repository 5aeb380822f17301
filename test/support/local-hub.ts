import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { TEST_MODEL, TEST_MODEL_FOLDER } from './neural-model';

const WEIGHTS = 'onnx/model.onnx';
export const MODEL_FILES = ['config.json', 'tokenizer.json', 'tokenizer_config.json', WEIGHTS];
export const SENT_BEFORE_FAULT = 3_000_000;

/** Serves the real test model as Hugging Face does. It is also a proxy, though only to itself. */
export async function startLocalHub() {
  const files = new Map(MODEL_FILES.map((path) => [path, readFileSync(join(TEST_MODEL_FOLDER, path))]));
  const listing = [...files].map(([path, bytes]) => ({
    path,
    size: bytes.length,
    oid:
      path === WEIGHTS ? '' : createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex'),
    lfs: path === WEIGHTS ? { oid: createHash('sha256').update(bytes).digest('hex') } : undefined,
  }));
  const hub = {
    address: '',
    fault: null as 'breaks' | 'stalls' | 'corrupts' | 'signs in' | null,
    /** Further files, by path. */
    extras: new Map<string, Buffer>(),
    /** Where each request for the weights began. */
    starts: [] as number[],
    tunnels: 0,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  const server = createServer(({ url = '', headers }, response) => {
    if (hub.fault === 'signs in') return response.end('<h1>Welcome to the library’s network</h1>');
    if (url === `/api/models/${TEST_MODEL}`) return response.end('{"sha":"abc"}');
    if (url.startsWith(`/api/models/${TEST_MODEL}/tree/abc`)) return response.end(JSON.stringify(listing));
    const file = hub.extras.get(url) ?? files.get(url.replace(`/${TEST_MODEL}/resolve/abc/`, ''));
    if (!file) return response.writeHead(404).end();
    if (!url.endsWith(WEIGHTS)) return response.end(file);
    const start = Number(/\d+/.exec(headers.range ?? '0'));
    hub.starts.push(start);
    response.writeHead(start > 0 ? 206 : 200, { 'content-length': file.length - start });
    if (hub.fault === null) return response.end(file.subarray(start));
    if (hub.fault === 'corrupts') return response.end(Buffer.alloc(file.length - start));
    response.write(
      file.subarray(start, start + SENT_BEFORE_FAULT),
      () => hub.fault === 'breaks' && response.destroy(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  server.on('connect', (_, client) => {
    hub.tunnels++;
    const onward = connect(port, '127.0.0.1').on('error', () => client.destroy());
    client.on('error', () => onward.destroy()).write('HTTP/1.1 200 OK\r\n\r\n');
    client.pipe(onward).pipe(client);
  });
  hub.address = `http://127.0.0.1:${port}`;
  return hub;
}

export type LocalHub = Awaited<ReturnType<typeof startLocalHub>>;
