import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { makeCheckout } from './checkout.ts';

const OLD_NODE = ['--require', './old-node.cjs', 'bin/headword.js'];

/** A checkout in which OLD_NODE reports Node-API 9, with `cli` as its built command line. */
function checkoutWith(cli: string, { packagedNode = true } = {}) {
  const checkout = makeCheckout();
  checkout.write('old-node.cjs', "Object.defineProperty(process.versions, 'napi', { value: '9' });");
  checkout.write('out/cli/index.js', `import fs from 'node:fs';\n${cli}`);
  checkout.write('node_modules/node/package.json', '{}');
  if (packagedNode) {
    fs.mkdirSync(checkout.at('node_modules/node/bin'));
    fs.symlinkSync(process.execPath, checkout.at('node_modules/node/bin/node'));
  }
  return checkout;
}

const WAIT = "fs.writeFileSync('ready', ''); setTimeout(() => console.log('outlived'), 20_000);";

describe.skipIf(process.platform === 'win32')('the headword command', () => {
  it('runs in the same process on a Node that is new enough', async () => {
    const { child, ended } = checkoutWith('console.log(`${process.pid}`);').start(['bin/headword.js']);
    expect(await ended).toMatchObject({ code: 0, stdout: `${child.pid}\n` });
  });

  it('says to build when the command line is missing', async () => {
    const { code, stderr } = await makeCheckout().run(['bin/headword.js']);
    expect(code).toBe(1);
    expect(stderr).toContain('npm run build:cli');
  });

  it('names the Node that it needs, and imports nothing, on an old one', async () => {
    const checkout = checkoutWith("console.log('imported');", { packagedNode: false });
    expect(await checkout.run(OLD_NODE)).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('needs Node 22.14'),
    });
  });

  it('does not loop when the packaged Node is old too', async () => {
    const checkout = checkoutWith('');
    const { code, stderr } = await checkout.run(['bin/headword.js'], { NODE_OPTIONS: '-r ./old-node.cjs' });
    expect(code).toBe(1);
    expect(stderr).toContain('needs Node 22.14');
  });

  it('passes arguments, streams and the exit code through the packaged Node', async () => {
    const { child, ended } = checkoutWith(`
      console.log(JSON.stringify([process.versions.napi, ...process.argv.slice(2)]));
      for await (const chunk of process.stdin) process.stderr.write(chunk);
      process.exitCode = 2;
    `).start([...OLD_NODE, '--where', 'subject=Urban transport', '']);
    child.stdin.end('typed');
    const { code, stdout, stderr } = await ended;
    expect(JSON.parse(stdout)).toEqual([process.versions.napi, '--where', 'subject=Urban transport', '']);
    expect({ code, stderr }).toEqual({ code: 2, stderr: 'typed' });
  });

  it.each([
    ['the process group, as Ctrl-C is', -1],
    ['the parent alone', 1],
  ])('delivers one SIGINT, and waits, when it is sent to %s', async (_, sign) => {
    const checkout = checkoutWith(`
      process.on('SIGINT', () => {
        console.log('interrupted');
        setTimeout(() => process.exit(7), 500);
      });
      ${WAIT}
    `);
    const { child, ended } = checkout.start(OLD_NODE);
    await checkout.appears('ready');
    process.kill(sign * child.pid!, 'SIGINT');
    expect(await ended).toMatchObject({ code: 7, stdout: 'interrupted\n' });
  });

  it.each(['SIGINT', 'SIGTERM', 'SIGKILL'] as const)('dies of %s, and leaves no child', async (signal) => {
    const checkout = checkoutWith(WAIT);
    const { child, ended } = checkout.start(OLD_NODE);
    await checkout.appears('ready');
    child.kill(signal);
    expect(await ended).toMatchObject({ signal, stdout: '' });
  });
});
