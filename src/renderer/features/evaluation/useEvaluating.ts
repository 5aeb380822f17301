import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import type { DocumentSet } from '../../../contract/documents';
import type { Contender, Evaluation, Indexer, Matching } from '../../../contract/evaluation';
import type { JobOptions } from '../../../contract/jobs';
import { isCancelled } from '../../bridge/call';
import { useJob, type Job } from '../../bridge/useJob';

/** What the form holds. A choice that is null has not been made, and the form offers a likely one. */
export interface EvaluationDraft {
  kind: Evaluation['kind'] | null;
  vocabulary: number | null;
  set: DocumentSet | null;
  contenders: Contender[] | null;
  extractors: Contender[] | null;
  /** For each option, the values to try as they were typed. */
  search: { method: string; values: Record<string, string> } | null;
  matching: Matching;
  indexers: [Indexer, Indexer] | null;
  k: number | null;
  folds: number;
  learningCurve: boolean;
}

export interface Evaluating {
  draft: EvaluationDraft;
  change: (change: Partial<EvaluationDraft>) => void;
  job: Job | null;
  /** Why the last run gave nothing. */
  error: unknown;
  /** Work that gives null leaves the screen as it is. */
  run: (work: (options: JobOptions) => Promise<Evaluation | null>) => void;
  /** Null shows the form. */
  shown: Evaluation | null;
  show: (evaluation: Evaluation | null) => void;
}

/** Held by the workspace, so that a long evaluation goes on while a person works on other screens. */
export function useEvaluating(): Evaluating {
  const client = useQueryClient();
  const [job, runJob] = useJob();
  const [shown, show] = useState<Evaluation | null>(null);
  const [error, setError] = useState<unknown>(null);
  const [draft, setDraft] = useState<EvaluationDraft>({
    kind: null,
    vocabulary: null,
    set: null,
    contenders: null,
    indexers: null,
    extractors: null,
    search: null,
    matching: 'stemmed',
    k: null,
    folds: 5,
    learningCurve: false,
  });

  async function run(work: (options: JobOptions) => Promise<Evaluation | null>): Promise<void> {
    setError(null);
    try {
      const made = await runJob('Evaluating', work);
      if (made) show(made);
      await client.invalidateQueries({ queryKey: ['evaluations.list'] });
    } catch (failure) {
      if (!isCancelled(failure)) setError(failure);
    }
  }

  function change(changed: Partial<EvaluationDraft>): void {
    setError(null);
    setDraft((current) => ({ ...current, ...changed }));
  }

  return {
    draft,
    change,
    job,
    error,
    run: (work) => void run(work),
    shown,
    show: (evaluation) => {
      setError(null);
      show(evaluation);
    },
  };
}
