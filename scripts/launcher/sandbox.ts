import fs from 'node:fs';
import path from 'node:path';
import { LaunchError, step } from './processes.ts';

const NO_SANDBOX = '--no-sandbox';

/** Chromium refuses to run as root with its sandbox on. Everyone else keeps it, unless they say otherwise. */
export function sandboxSwitches(uid: number | undefined): string[] {
  return uid === 0 ? [NO_SANDBOX] : [];
}

/**
 * Throws advice if Linux gives this user no way to start Chromium's sandbox. Electron itself is asked,
 * because the answer depends on the kernel, on AppArmor and on the container, if any.
 */
export async function checkSandbox(
  executable: string,
  args: string[],
  env: NodeJS.ProcessEnv,
): Promise<void> {
  if (args.includes(NO_SANDBOX)) return;
  const { code, stderr } = await step(executable, ['--version'], { env, capture: true, timeoutMs: 60_000 });
  if (code === 0 || !/sandbox|namespace/i.test(stderr)) return;

  const helper = shellQuoted(path.join(path.dirname(fs.realpathSync(executable)), 'chrome-sandbox'));
  throw new LaunchError(
    [
      "Electron's sandbox cannot start: this system restricts user namespaces, and the sandbox's helper",
      'does not have the rights to work without them. Give it those rights, then run `npm start` again:',
      `  sudo chown root:root ${helper}`,
      `  sudo chmod 4755 ${helper}`,
      `If you cannot, \`npm start -- ${NO_SANDBOX}\` opens Headword without the sandbox, which is`,
      'what shields your files from a harmful document. Then open only documents that you trust.',
    ].join('\n'),
  );
}

function shellQuoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
