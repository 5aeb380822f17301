import type { Project } from '../../project/project';

const LOOK_EVERY_MS = 50;
/** A change writes a part ten times a second. After this long without one, the process id is another program's. */
const LONGEST_SILENCE_MS = 5000;

/** Lets a program that is half way through a change to documents finish it, rather than take it for one that crashed. */
export function awaitOtherProgram(project: Project): void {
  const { settings } = project;
  const nothing = new Int32Array(new SharedArrayBuffer(4));
  let last = { revision: project.outsideRevision(), at: performance.now() };
  while (settings.get('unfinished-change') && isRunning(settings.get('changing-process'))) {
    Atomics.wait(nothing, 0, 0, LOOK_EVERY_MS);
    const revision = project.outsideRevision();
    if (revision !== last.revision) last = { revision, at: performance.now() };
    else if (performance.now() - last.at > LONGEST_SILENCE_MS) return;
  }
}

function isRunning(pid: unknown): boolean {
  if (typeof pid !== 'number' || pid === process.pid) return false;
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
