import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import type { ImportReport, ImportRequest } from '../../../contract/importing';
import { Failure } from '../../../contract/jobs';
import { call } from '../../bridge/call';
import { useJob, type Job } from '../../bridge/useJob';
import { useNotices } from '../../components/Notices';
import { suggestCorpusName } from './corpus-name';

export interface FinishedImport {
  request: ImportRequest;
  report: ImportReport;
}

export interface Proposal extends ImportRequest {
  /** Why it was refused when it was last tried. */
  refusal?: string;
}

export interface Importer {
  /** Files that wait for the person to name their corpus. */
  proposal: Proposal | null;
  job: Job | null;
  finished: FinishedImport | null;
  choose: (kind: 'documents' | 'folder') => void;
  propose: (paths: string[]) => void;
  /** Opens the dialog with the choices of an earlier import. */
  revise: (request: ImportRequest) => void;
  /** Imports at once, unless the files raise a question. */
  startUnasked: (paths: string[]) => void;
  withdraw: () => void;
  start: (request: ImportRequest) => void;
  dismissReport: () => void;
}

/** Takes one import at a time from choosing its files to its report. */
export function useImporter(): Importer {
  const client = useQueryClient();
  const { attempt, tell } = useNotices();
  const [proposal, setProposal] = useState<Proposal | null>(null);
  const [finished, setFinished] = useState<FinishedImport | null>(null);
  const [job, run] = useJob();

  const ifIdle = (act: () => unknown): void =>
    void (job ? tell('An import is under way. Wait for it, or cancel it, then add more.') : act());
  const propose = (paths: string[]): void => setProposal({ paths, corpus: suggestCorpusName(paths) });

  async function choose(kind: 'documents' | 'folder'): Promise<void> {
    const paths = await attempt('No files were chosen', call('files.choose', { kind }));
    if (paths) propose(paths);
  }

  async function start(request: ImportRequest): Promise<void> {
    setProposal(null);
    setFinished(null);
    const importing = run(request.corpus, async (options) => {
      try {
        return await call('corpora.import', request, options);
      } finally {
        // Even an import that failed may have added documents.
        void client.invalidateQueries();
        await client.refetchQueries({ queryKey: ['corpora.list'] });
      }
    });
    // What the person can put right goes back to the dialog, with their choices intact.
    const reopen = (error: unknown): undefined => {
      if (!(error instanceof Failure && ['usage', 'input'].includes(error.kind))) throw error;
      setProposal({ ...request, refusal: error.message });
    };
    const report = await attempt('The import did not finish', importing.catch(reopen));
    if (report) setFinished({ request, report });
  }

  async function startUnasked(paths: string[]): Promise<void> {
    const preview = await call('import.preview', { paths }).catch(() => null);
    if (preview?.problems.some(({ remedy }) => remedy)) propose(paths);
    else await start({ paths, corpus: suggestCorpusName(paths) });
  }

  return {
    proposal,
    job,
    finished,
    choose: (kind) => ifIdle(() => choose(kind)),
    propose: (paths) => ifIdle(() => propose(paths)),
    revise: (request) => ifIdle(() => setProposal(request)),
    startUnasked: (paths) => ifIdle(() => startUnasked(paths)),
    withdraw: () => setProposal(null),
    start: (request) => ifIdle(() => start(request)),
    dismissReport: () => {
      if (finished?.report.cancelled) void call('import.forget', {});
      setFinished(null);
    },
  };
}
