import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import type { ImportReport } from '../contract/importing';
import { Failure } from '../contract/jobs';
import type { WorkbenchCall, WorkbenchInput, WorkbenchOutputs } from '../contract/workbench';
import { synchronisingService } from '../workbench/backups/synchronised-folder';
import { counted } from '../workbench/wording';
import { Workbench } from '../workbench/workbench';
import { EXIT } from './exit-codes';
import type { ReadingOptions } from './options';
import { say, withProgressBar } from './terminal';

const REMEDIES = { encoding: '--encoding', columns: '--column', 'date-order': '--date-order' };

export interface Session {
  call<Name extends WorkbenchCall>(name: Name, input: WorkbenchInput<Name>): Promise<WorkbenchOutputs[Name]>;
  /** Imports, names each problem, and makes the command fail at its end if anything was left out. */
  importFiles(paths: string[], corpus: string): Promise<ImportReport>;
  isEmpty(): Promise<boolean>;
}

/** What a file or folder is called as a corpus of a temporary project. */
export const corpusNameOf = (path: string): string =>
  basename(resolve(path)).trim().slice(0, 150) || 'documents';

/** Opens a project, or a temporary one, for one command. Ctrl-C cancels the work and closes it cleanly. */
export async function withSession<Result>(
  options: ReadingOptions & { project?: string; from?: string; create: boolean; isSearched?: boolean },
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const interrupt = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interrupt.abort());

  if (options.project !== undefined) await warnIfSynchronised(options.project);
  const scratch = options.project === undefined ? mkdtempSync(join(tmpdir(), 'headword-')) : '';
  let workbench: Workbench | undefined;
  try {
    workbench = Workbench.open(options.project ?? join(scratch, 'temporary.headword'), {
      create: options.create || scratch !== '',
      workerFile: join(import.meta.dirname, 'worker.js'),
      threads: options.workers,
      temporary: scratch ? { isSearched: options.isSearched ?? true, lender: options.from } : undefined,
    });
    return await work(sessionOn(workbench, options, interrupt.signal));
  } finally {
    await workbench?.close();
    if (scratch) rmSync(scratch, { recursive: true, force: true });
  }
}

async function warnIfSynchronised(project: string): Promise<void> {
  const service = await synchronisingService(resolve(project));
  if (!service) return;
  say(
    `warning: The project is in a folder that ${service} synchronises, which can damage it while it is open. Keep it in an ordinary folder.`,
  );
}

/** Creates the project if it is missing, but leaves none behind where nothing went into it. */
export async function withImportSession<Result>(
  options: ReadingOptions & { project: string },
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const isNew = !existsSync(options.project);
  let isEmpty = false;
  try {
    return await withSession({ ...options, create: true }, async (session) => {
      try {
        return await work(session);
      } finally {
        isEmpty = isNew && (await session.isEmpty());
      }
    });
  } finally {
    if (isEmpty) rmSync(options.project);
  }
}

function sessionOn(
  workbench: Workbench,
  { language, encoding, column, dateOrder, references }: ReadingOptions,
  signal: AbortSignal,
): Session {
  const call: Session['call'] = (name, input) =>
    withProgressBar((onProgress) => workbench.call(name, input, { signal, onProgress }));
  return {
    call,
    isEmpty: async () =>
      (await workbench.call('corpora.list', {})).length === 0 &&
      (await workbench.call('vocabulary.list', {})).length === 0,
    async importFiles(paths, corpus) {
      const reading = { encoding, columns: column, dateOrder, withoutReferences: references === false };
      const report = await call('corpora.import', { paths, corpus, language, ...reading });
      for (const { severity, file, line, message, remedy } of report.problems) {
        const hint = remedy ? ` (See ${REMEDIES[remedy]}.)` : '';
        say(`${severity}: ${file}${line === undefined ? '' : `, line ${line}`}: ${message}${hint}`);
      }
      const unlisted = report.errors - report.problems.filter(({ severity }) => severity === 'error').length;
      if (unlisted > 0) say(`error: …and ${counted(unlisted, 'more error')}.`);
      if (report.errors > 0) process.exitCode = EXIT.failed;
      if (report.cancelled) {
        throw new Failure({
          kind: 'cancelled',
          message: `Cancelled after ${counted(report.added, 'document')}.`,
        });
      }
      return report;
    },
  };
}
