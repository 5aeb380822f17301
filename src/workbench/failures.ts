import { ZodError } from 'zod';
import { Failure, type FailureData, type Outcome } from '../contract/jobs';
import { Cancelled, DamagedProject, InputError } from '../core/errors';

const OUT_OF_MEMORY =
  'The work ran out of memory. What was already in the project is safe. Close other programs, or try less at once.';

/** Plain words for the errors of SQLite, the file system and threads, by the start of their code. */
const CAUSES: [code: RegExp, message: string][] = [
  [
    /^(SQLITE_FULL|ENOSPC|EDQUOT)/,
    'The disk is full. Free some space and try again; what was saved before is intact.',
  ],
  [
    /^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS)/,
    'The project file cannot be opened for writing. Check its permissions and its folder’s, or copy it to a folder of your own.',
  ],
  [/^SQLITE_(BUSY|LOCKED)/, 'Another program is writing to this project. Try again when it has finished.'],
  [
    /^SQLITE_IOERR/,
    'The project file could not be read or written. Check that its disk is connected and has room; what was saved before is intact.',
  ],
  [/^ENOTDIR/, 'Part of the project’s path is a file, not a folder.'],
  [/^(ERR_WORKER_OUT_OF_MEMORY|ERR_MEMORY_ALLOCATION_FAILED|SQLITE_NOMEM|ENOMEM)/, OUT_OF_MEMORY],
];
/** V8 gives these no code. */
const NO_MEMORY = /allocation failed|could not allocate memory/i;

export function toFailure(error: unknown): Failure {
  return error instanceof Failure ? error : new Failure(describe(error));
}

function describe(error: unknown): FailureData {
  if (error instanceof Cancelled) return { kind: 'cancelled', message: error.message };
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  if (error instanceof DamagedProject || /^SQLITE_(CORRUPT|NOTADB)/.test(code))
    return { kind: 'damaged', message: new DamagedProject().message };
  if (error instanceof InputError) return { kind: 'input', message: error.message };
  if (error instanceof ZodError) {
    const [{ message, path }] = error.issues;
    // Our own messages are sentences; zod's need the name of what they are about.
    return { kind: 'usage', message: message.endsWith('.') ? message : `${path.join('.')}: ${message}` };
  }
  if (error instanceof RangeError && NO_MEMORY.test(error.message))
    return { kind: 'input', message: OUT_OF_MEMORY };
  const cause = CAUSES.find(([pattern]) => pattern.test(code));
  if (cause) return { kind: 'input', message: cause[1] };
  return {
    kind: 'internal',
    message: `Headword met an error of its own: ${error instanceof Error ? error.message : error}`,
  };
}

export async function toOutcome<Value>(work: () => Value | Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    const { kind, message } = toFailure(error);
    return { failure: { kind, message } };
  }
}
