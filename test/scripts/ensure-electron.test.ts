import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { run } from '../../scripts/launcher/processes.ts';
import { type Checkout, makeCheckout } from './checkout.ts';

const ENSURE = ['scripts/ensure-electron.ts'];
const ELECTRON = 'node_modules/electron';
const CACHE = 'home/.cache/headword';

/** Electron's installer, which gets as far as unpacking before it succeeds or fails. */
function checkoutWithInstaller(works: boolean) {
  const checkout = makeCheckout();
  checkout.write(
    `${ELECTRON}/install.js`,
    `const fs = require('fs');
    fs.writeFileSync('installer-ran', '');
    fs.mkdirSync('${ELECTRON}/dist', { recursive: true });
    fs.writeFileSync('${ELECTRON}/dist/electron', '#!/bin/sh\\n# downloaded', { mode: 0o755 });
    if (${works}) fs.writeFileSync('${ELECTRON}/path.txt', 'electron');
    else console.error('TypeError: fetch failed\\n    at somewhere'), process.exit(1);`,
  );
  checkout.write(`${ELECTRON}/package.json`, '{}');
  return checkout;
}

/** A micromamba that lays out pgAdmin's package and then runs `afterwards`. */
function addMicromamba(checkout: Checkout, afterwards = '') {
  checkout.program(
    'tools/micromamba',
    `[ "$1" = search ] && echo '  URL  file:///pgadmin.conda'
    [ "$1" = create ] || exit 0
    while [ "$1" != -p ]; do shift; done
    mkdir -p "$2/usr/pgadmin4/bin/resources/app"
    printf '#!/bin/sh\\n# conda' > "$2/usr/pgadmin4/bin/pgadmin4"
    chmod +x "$2/usr/pgadmin4/bin/pgadmin4"
    ${afterwards}`,
  );
}

function addElectron(checkout: Checkout, body: string) {
  checkout.program(`${ELECTRON}/dist/electron`, body);
  checkout.write(`${ELECTRON}/path.txt`, 'electron');
}

const installed = (checkout: Checkout) => fs.readFileSync(checkout.at(`${ELECTRON}/dist/electron`), 'utf8');

describe.runIf(process.platform === 'linux' && process.arch === 'x64')('getting Electron', () => {
  it('does nothing when Electron runs', async () => {
    const checkout = checkoutWithInstaller(true);
    addElectron(checkout, 'exit 0');
    expect(await checkout.run(ENSURE)).toMatchObject({ code: 0, stderr: '' });
    expect(checkout.has('installer-ran')).toBe(false);
  });

  it("replaces a broken Electron, and prefers Electron's own download", async () => {
    const checkout = checkoutWithInstaller(true);
    addElectron(checkout, 'exit 127');
    checkout.program('tools/ldd', "echo 'libffmpeg.so => not found'");
    addMicromamba(checkout);
    expect((await checkout.run(ENSURE)).code).toBe(0);
    expect(installed(checkout)).toContain('downloaded');
    expect(checkout.has(CACHE)).toBe(false);
  });

  it('names missing libraries and their packages, and downloads nothing', async () => {
    const checkout = checkoutWithInstaller(true);
    addElectron(checkout, 'exit 127');
    checkout.program(
      'tools/ldd',
      "printf '\\t%s\\n' 'libm.so.6 => /lib/libm.so.6 (0x1)' 'libnss3.so => not found' " +
        "'libsmime3.so => not found' 'libatk-1.0.so.0 => not found'",
    );
    const { code, stderr } = await checkout.run(ENSURE);
    expect(code).toBe(1);
    expect(stderr).toContain(': libnss3.so, libsmime3.so, libatk-1.0.so.0.\n');
    expect(stderr).toContain('apt-get install libnss3 libgtk-3-0\n');
    expect(checkout.has('installer-ran')).toBe(false);
  });

  it('says why the download failed, and uses the conda-forge runtime without pgAdmin', async () => {
    const checkout = checkoutWithInstaller(false);
    addMicromamba(checkout);
    const { code, stderr } = await checkout.run(ENSURE);
    expect(code).toBe(0);
    expect(stderr).toContain('out of reach (TypeError: fetch failed)');
    expect(installed(checkout)).toContain('conda');
    expect(checkout.has(`${ELECTRON}/dist/resources/app`)).toBe(false);
    expect(fs.readdirSync(checkout.at(CACHE))).toEqual([expect.stringMatching(/^electron-/)]);
  });

  it('shares the cached runtime with a checkout that has no micromamba', async () => {
    const [first, second] = [checkoutWithInstaller(false), checkoutWithInstaller(false)];
    addMicromamba(first);
    await first.run(ENSURE);
    expect((await second.run(ENSURE, { HOME: first.at('home') })).code).toBe(0);
    expect(installed(second)).toContain('conda');
  });

  it('recovers when the cache has been emptied', async () => {
    const checkout = checkoutWithInstaller(false);
    addMicromamba(checkout);
    await checkout.run(ENSURE);
    fs.rmSync(checkout.at(CACHE), { recursive: true });
    expect((await checkout.run(ENSURE)).code).toBe(0);
    expect(installed(checkout)).toContain('conda');
  });

  it('says what to do without micromamba, and leaves no part of the download', async () => {
    const checkout = checkoutWithInstaller(false);
    const { code, stderr } = await checkout.run(ENSURE);
    expect(code).toBe(1);
    expect(stderr).toContain('Install micromamba');
    expect(checkout.has(`${ELECTRON}/dist`)).toBe(false);
  });

  it("gives micromamba's reason when it fails", async () => {
    const checkout = checkoutWithInstaller(false);
    addMicromamba(checkout, 'echo "No space left" >&2; exit 1');
    expect(await checkout.run(ENSURE)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('No space left'),
    });
    expect(fs.readdirSync(checkout.at(CACHE))).toEqual([]);
  });

  it('leaves nothing half made when it is interrupted', async () => {
    const checkout = checkoutWithInstaller(false);
    addMicromamba(checkout, 'touch fetching; exec sleep 60');
    const { child, ended } = checkout.start(ENSURE);
    await checkout.appears('fetching');
    child.kill('SIGINT');
    expect((await ended).signal).toBe('SIGINT');
    expect(fs.readdirSync(checkout.at(CACHE))).toEqual([]);
    expect(checkout.has(`${ELECTRON}/path.txt`)).toBe(false);
  });

  it("clears away a killed try's staging folder, but not a running one's", async () => {
    const checkout = checkoutWithInstaller(false);
    addMicromamba(checkout);
    for (const name of ['killed', 'running']) checkout.write(`${CACHE}/staging-${name}/part`, '');
    fs.utimesSync(checkout.at(`${CACHE}/staging-killed`), 0, 0);
    await checkout.run(ENSURE);
    expect(checkout.has(`${CACHE}/staging-killed`)).toBe(false);
    expect(checkout.has(`${CACHE}/staging-running`)).toBe(true);
  });

  it('gives up on a program that hangs', async () => {
    expect(await run('sleep', ['60'], { timeoutMs: 50 })).toMatchObject({ timedOut: true, code: null });
  });
});
