import { describe, expect, it } from 'vitest';
import { hasDisplay } from '../../scripts/launcher/launch.ts';
import { makeCheckout } from './checkout.ts';

const BUILD_APP = 'node_modules/electron-vite/bin/electron-vite.js';
const DISPLAY = { DISPLAY: ':0' };
const NO_NAMESPACES =
  'echo "FATAL: The SUID sandbox helper binary is not configured correctly." >&2; exit 133';

const start = (uid: number, ...args: string[]) => [
  `--import=data:text/javascript,process.getuid=()=>${uid}`,
  'scripts/start.ts',
  ...args,
];

/** A checkout whose Electron runs `app` to open the app, and `sandbox` when asked only to start up. */
function checkoutWith({ app = 'printf "%s\\n" "$@"', sandbox = 'exit 0' } = {}) {
  const checkout = makeCheckout();
  checkout.write('node_modules/electron/install.js', '');
  checkout.write('node_modules/electron/path.txt', 'electron');
  checkout.program(
    'node_modules/electron/dist/electron',
    `[ -n "$ELECTRON_RUN_AS_NODE" ] && exit 0
    if [ "$1" = --version ]; then ${sandbox}; fi
    ${app}`,
  );
  checkout.write(BUILD_APP, '');
  return checkout;
}

it.each([
  ['linux', {}, false],
  ['linux', { DISPLAY: '', WAYLAND_DISPLAY: '' }, false],
  ['linux', { DISPLAY: '', WAYLAND_DISPLAY: 'wayland-0' }, true],
  ['linux', DISPLAY, true],
  ['darwin', {}, true],
  ['win32', {}, true],
] as const)('on %s with %j, a display is %s', (platform, env, expected) => {
  expect(hasDisplay(platform, env)).toBe(expected);
});

describe.runIf(process.platform === 'linux')('npm start', () => {
  it('without a display, builds the command line once and selects from the sample, with no Electron', async () => {
    const checkout = makeCheckout();
    checkout.write(
      'node_modules/vite/bin/vite.js',
      `const fs = require('fs');
      fs.mkdirSync('out/cli', { recursive: true });
      fs.writeFileSync('out/cli/index.js', 'console.log(process.argv.slice(2).join("|"))');`,
    );
    const first = await checkout.run(start(1000));
    expect(first.code).toBe(0);
    expect(first.stdout).toContain('no display');
    expect(first.stdout).toContain('select|resources/sample/records.jsonl|--where|subject=Peatlands');
    expect(first.stderr).toContain('Building');
    expect(await checkout.run(start(1000))).toEqual({ ...first, stderr: '' });
  });

  it('turns the sandbox off for root alone, and passes arguments on', async () => {
    const checkout = checkoutWith();
    const opened = `${checkout.root}\nmy project.headword\n`;
    expect((await checkout.run(start(1000, 'my project.headword'), DISPLAY)).stdout).toBe(opened);
    expect((await checkout.run(start(0, 'my project.headword'), DISPLAY)).stdout).toBe(
      `--no-sandbox\n${opened}`,
    );
  });

  it('explains a sandbox that cannot start, and opens without it only when told to', async () => {
    const checkout = checkoutWith({ sandbox: NO_NAMESPACES });
    const refused = await checkout.run(start(1000), DISPLAY);
    expect(refused).toMatchObject({ code: 1, stdout: '' });
    expect(refused.stderr).toContain(
      `chmod 4755 '${checkout.at('node_modules/electron/dist/chrome-sandbox')}'`,
    );
    expect(await checkout.run(start(1000, '--no-sandbox'), DISPLAY)).toMatchObject({
      code: 0,
      stdout: `${checkout.root}\n--no-sandbox\n`,
    });
  });

  it("runs the app where the command was typed, even from an editor's terminal, and ends with its code", async () => {
    const checkout = checkoutWith({ app: 'pwd -P; exit 3' });
    const env = { ...DISPLAY, INIT_CWD: checkout.at('bin'), ELECTRON_RUN_AS_NODE: '1' };
    expect(await checkout.run(start(1000), env)).toMatchObject({
      code: 3,
      stdout: `${checkout.at('bin')}\n`,
    });
  });

  it('does not open a stale app when the build fails', async () => {
    const checkout = checkoutWith();
    checkout.write(BUILD_APP, 'process.exit(1);');
    expect(await checkout.run(start(1000), DISPLAY)).toMatchObject({ code: 1, stdout: '' });
  });

  it('passes a signal to the app, and waits for it to close', async () => {
    const checkout = checkoutWith({
      app: `trap 'kill $!; echo closed; exit 0' TERM; sleep 60 & touch open; wait`,
    });
    const { child, ended } = checkout.start(start(1000), DISPLAY);
    await checkout.appears('open');
    child.kill('SIGTERM');
    expect(await ended).toMatchObject({ code: 0, stdout: 'closed\n' });
  });
});
