import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { download, type Connection } from './download';
import { modelsFolder } from './store';

/** From 1.29, the native build sends telemetry from Linux and macOS. */
export const NATIVE_VERSION = '1.27.0';

export interface NpmPackage {
  name: string;
  bytes: number;
  sha512: string;
}

/** They are not dependencies, since they are larger than all the others, and one fetches CUDA as it installs. */
export const NATIVE_PACKAGES: NpmPackage[] = [
  {
    name: 'onnxruntime-common',
    bytes: 66_082,
    sha512: '3KxL5wIVqa8Ex08jxSzncm9CMgw8CjOFyOQ7SxvG9o0cVLlhTNKXyIQuTbtX4tGPJEf73OER2xrjt4HJSBL4ow==',
  },
  {
    name: 'onnxruntime-node',
    bytes: 100_893_124,
    sha512: 'QEzGwrvNBgv4uPVdnbHsOGG4G6T96mdlcFI8aAKPjMU8wOPpVocPXb6k3QGkaZagVTv2G9Bnnbo6Z3JdXr1fQw==',
  },
];

const PLATFORM = `${process.platform}/${process.arch}`;
const PLATFORMS = ['linux/x64', 'linux/arm64', 'darwin/arm64', 'win32/x64', 'win32/arm64'];

export const nativeFolder = (): string =>
  join(modelsFolder(), `.onnxruntime-${NATIVE_VERSION}-${PLATFORM.replace('/', '-')}`);

/** Gives the `require` that finds it: in a checkout's packages, or beside the models. */
export function findNativeRuntime(): NodeJS.Require | undefined {
  return [import.meta.url, join(nativeFolder(), 'index.js')]
    .map((from) => createRequire(from))
    .find((require) => {
      // A failed `require` is remembered, and the runtime may be downloaded later.
      const folder = require.resolve
        .paths('onnxruntime-node')
        ?.find((each) => existsSync(join(each, 'onnxruntime-node')));
      const own = (path: string): string => join(folder ?? '', 'onnxruntime-node', path);
      return (
        folder !== undefined &&
        existsSync(own(`bin/napi-v6/${PLATFORM}`)) &&
        existsSync(own('package.json')) &&
        require(own('package.json')).version === NATIVE_VERSION
      );
    });
}

/** 0 where it is here already, or there is none for this computer. */
export const nativeBytesToFetch = (): number =>
  PLATFORMS.includes(PLATFORM) && !findNativeRuntime()
    ? NATIVE_PACKAGES.reduce((sum, { bytes }) => sum + bytes, 0)
    : 0;

/** Keeps only this computer's binaries, and runs no install script. */
export async function fetchNativeRuntime(
  connection: Connection,
  report: (bytes: number) => void,
  packages: NpmPackage[] = NATIVE_PACKAGES,
): Promise<void> {
  const { extract } = await import('tar');
  const registry = (process.env.npm_config_registry || 'https://registry.npmjs.org').replace(/\/+$/, '');
  const staging = join(modelsFolder(), '.partial', '.onnxruntime');
  for (const { name, bytes, sha512 } of packages) {
    const file = join(staging, `${name}.tgz`);
    const url = `${registry}/${name}/-/${name}-${NATIVE_VERSION}.tgz`;
    const checksum = { algorithm: 'sha512', hex: Buffer.from(sha512, 'base64').toString('hex') } as const;
    await download({ url, name, bytes, checksum }, file, report, connection);
    const cwd = join(staging, 'unpacked/node_modules', name);
    await mkdir(cwd, { recursive: true });
    const filter = (path: string): boolean =>
      !path.startsWith('package/bin/') || path.includes(`/${PLATFORM}/`);
    await extract({ file, cwd, filter, strip: 1, strict: true, preserveOwner: false });
  }
  await rm(nativeFolder(), { recursive: true, force: true });
  await rename(join(staging, 'unpacked'), nativeFolder());
  await rm(staging, { recursive: true });
}
