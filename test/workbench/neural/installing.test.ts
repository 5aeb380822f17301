import { hash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { create } from 'tar';
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import lock from '../../../package-lock.json';
import type { JobOptions } from '../../../src/contract/jobs';
import {
  fetchNativeRuntime,
  NATIVE_PACKAGES,
  NATIVE_VERSION,
  nativeFolder,
} from '../../../src/workbench/neural/native-runtime';
import { findModel, folderOf, readManifest } from '../../../src/workbench/neural/store';
import type { Workbench } from '../../../src/workbench/workbench';
import { MODEL_FILES, startLocalHub, type LocalHub } from '../../support/local-hub';
import { lacksTestModel, TEST_MODEL, TEST_MODEL_FOLDER } from '../../support/neural-model';
import { scratchFolder } from '../../support/scratch';
import { open } from '../support';

const scratch = scratchFolder();
const store = join(scratch.folder, 'store');
const PACKAGES = join(import.meta.dirname, '../../../node_modules');

it('would download the native runtime that the tests run on, which has no telemetry to upload', () => {
  for (const { name, sha512 } of NATIVE_PACKAGES)
    expect(lock.packages[`node_modules/${name}` as 'node_modules/onnxruntime-node']).toMatchObject({
      version: NATIVE_VERSION,
      integrity: `sha512-${sha512}`,
      dev: true,
    });
  const library = readFileSync(join(PACKAGES, 'onnxruntime-node/bin/napi-v6/linux/x64/libonnxruntime.so.1'));
  expect(library.includes('events.data.microsoft.com')).toBe(false);
});

describe.skipIf(lacksTestModel())('installing', () => {
  let hub: LocalHub;
  let workbench: Workbench;
  beforeAll(async () => {
    hub = await startLocalHub();
    workbench = open(scratch.newProject(), 1);
  });
  afterAll(async () => {
    hub.close();
    await workbench.close();
  });
  beforeEach(() => {
    rmSync(store, { recursive: true, force: true });
    Object.assign(hub, { fault: null, starts: [], tunnels: 0 });
    for (const name of ['http_proxy', 'https_proxy', 'no_proxy'])
      for (const each of [name, name.toUpperCase()]) vi.stubEnv(each, undefined);
    vi.stubEnv('HEADWORD_MODELS', store);
    vi.stubEnv('HF_ENDPOINT', hub.address);
    vi.stubEnv('npm_config_registry', hub.address);
  });

  const install = (source: string, job?: JobOptions) => workbench.call('neural.install', { source }, job);
  const state = async () => (await workbench.call('neural.list', {})).models[0].state;

  /** The real model, but for the files given. Null leaves one out. */
  function copyWith(name: string, changes: Record<string, string | Buffer | null>) {
    mkdirSync(join(scratch.folder, name, 'onnx'), { recursive: true });
    for (const path of MODEL_FILES)
      if (!(path in changes)) symlinkSync(join(TEST_MODEL_FOLDER, path), join(scratch.folder, name, path));
    for (const [path, content] of Object.entries(changes))
      if (content !== null) scratch.write(join(name, path), content);
    return join(scratch.folder, name);
  }

  it('continues a download that broke off or was cancelled, and installs nothing until it is whole', async () => {
    hub.fault = 'breaks';
    await expect(install('all-minilm-l6-v2')).rejects.toThrow(/broke off in onnx\/model.onnx.*try again/);
    expect([await state(), findModel('embedding')]).toEqual(['interrupted', null]);

    hub.fault = 'stalls';
    const stop = new AbortController();
    const stalled = install(TEST_MODEL, { signal: stop.signal });
    await expect.poll(() => hub.starts, { timeout: 30_000 }).toHaveLength(2);
    stop.abort();
    await expect(stalled).rejects.toMatchObject({ kind: 'cancelled' });

    hub.fault = null;
    await install(`https://huggingface.co/${TEST_MODEL}/tree/main`);
    expect(hub.starts.map((start) => start > 0)).toEqual([false, true, true]);
    expect(findModel('embedding')?.fingerprint).toBe(readManifest(TEST_MODEL_FOLDER)?.fingerprint);

    truncateSync(join(folderOf(TEST_MODEL), 'tokenizer.json'), 100);
    expect(await state()).toBe('damaged');
    expect(() => findModel('embedding')).toThrow(/damaged: tokenizer.json.*Install it again/);
    await workbench.call('neural.remove', { name: 'all-MiniLM-L6-v2' });
    expect(await state()).toBe('available');
  });

  it('names what is wrong with a download', async () => {
    await expect(install('nobody/nothing')).rejects.toThrow('has no model called “nobody/nothing”');
    await expect(install('./nowhere')).rejects.toThrow('There is no folder ./nowhere');
    await expect(workbench.call('neural.remove', { name: '..' })).rejects.toThrow('No model called');
    hub.fault = 'signs in';
    await expect(install(TEST_MODEL)).rejects.toThrow('may want you to sign in');
    hub.fault = 'corrupts';
    await expect(install(TEST_MODEL)).rejects.toThrow('onnx/model.onnx arrived damaged');
    expect(findModel('embedding')).toBeNull();
    vi.stubEnv('HF_ENDPOINT', 'mirror');
    await expect(install(TEST_MODEL)).rejects.toThrow('HF_ENDPOINT should be an address');
  });

  it('goes through a proxy, unless told not to', async () => {
    vi.stubEnv('HTTP_PROXY', hub.address);
    await expect(install('nobody/nothing')).rejects.toThrow('has no model');
    vi.stubEnv('NO_PROXY', '127.0.0.1');
    await expect(install('nobody/nothing')).rejects.toThrow('has no model');
    expect(hub.tunnels).toBe(1);
  });

  it('names what is wrong with a folder, and leaves nothing behind', async () => {
    const weights = readFileSync(join(TEST_MODEL_FOLDER, 'onnx/model.onnx'));
    const faults: [Parameters<typeof copyWith>[1], RegExp][] = [
      [Object.fromEntries(MODEL_FILES.map((path) => [path, null])), /holds no model/],
      [{ 'tokenizer.json': null }, /lacks tokenizer.json/],
      [{ 'onnx/model.onnx': null, 'model.safetensors': '' }, /lacks onnx\/model.onnx.*ONNX format/],
      [{ 'onnx/model.onnx': 'version https://git-lfs.github.com/spec/v1\n' }, /Git LFS pointer/],
      [{ 'onnx/model.onnx': weights.subarray(0, 1e6) }, /does not work as a model.*incomplete/],
      [{ 'onnx/model.onnx': '', 'tokenizer.json': '{"model' }, /damaged or incomplete tokenizer.json/],
      [
        { 'onnx/model.onnx': '', '1_Pooling/config.json': '{"pooling_mode_max_tokens":true}' },
        /by max_tokens/,
      ],
    ];
    for (const [i, [changes, message]] of faults.entries())
      await expect(install(copyWith(`faulty-${i}`, changes))).rejects.toMatchObject({
        kind: 'input',
        message: expect.stringMatching(message),
      });
    await expect(install(join(TEST_MODEL_FOLDER, 'config.json'))).rejects.toThrow('is a file');
    expect(readdirSync(store, { recursive: true })).toEqual(['.partial']);
  });

  it('takes a folder under its own name, with its own settings', async () => {
    await install(
      copyWith('Our model', {
        '1_Pooling/config.json': '{"pooling_mode_cls_token":true,"pooling_mode_mean_tokens":false}',
        'sentence_bert_config.json': '\uFEFF{"max_seq_length":64}',
      }),
    );
    expect(findModel('embedding', { language: 'fi' })).toMatchObject({
      name: 'Our-model',
      pooling: 'first',
      mostTokens: 64,
      dimensions: 384,
    });
  });

  it('unpacks a native runtime that loads, with only this computer’s binaries', async () => {
    const [own, other] = [`${process.platform}/${process.arch}`, 'other/x64'];
    scratch.write(`packing/package/bin/napi-v6/${other}/binding.node`, '');
    const packages = NATIVE_PACKAGES.map(({ name }) => {
      const file = join(scratch.folder, `${name}.tgz`);
      const cwd = join(scratch.folder, 'packing');
      const paths =
        name === 'onnxruntime-node'
          ? ['package.json', 'dist', `bin/napi-v6/${own}`]
          : ['package.json', 'dist'];
      rmSync(join(cwd, 'package/dist'), { recursive: true, force: true });
      for (const path of paths)
        cpSync(join(PACKAGES, name, path), join(cwd, 'package', path), { recursive: true });
      create({ file, cwd, sync: true }, ['package']);
      const bytes = readFileSync(file);
      hub.extras.set(`/${name}/-/${name}-${NATIVE_VERSION}.tgz`, bytes);
      return { name, bytes: bytes.length, sha512: hash('sha512', bytes, 'base64') };
    });
    await expect(fetchNativeRuntime({}, () => {})).rejects.toThrow('arrived damaged');
    expect(existsSync(nativeFolder())).toBe(false);
    await fetchNativeRuntime({}, () => {}, packages);
    expect(readdirSync(join(nativeFolder(), 'node_modules/onnxruntime-node/bin/napi-v6'))).toEqual([
      process.platform,
    ]);
    expect(createRequire(join(nativeFolder(), 'index.js'))('onnxruntime-node').env.versions.node).toBe(
      NATIVE_VERSION,
    );
  });
});
