import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { call, isCancelled, messageOf } from '../../bridge/call';
import { useJob, type Job } from '../../bridge/useJob';
import { useNotices } from '../../components/Notices';

export interface Installer {
  job: Job | null;
  /** The name or folder of the latest attempt. */
  source: string | null;
  /** Why that failed, or what it could not do. */
  problem: string | null;
  install: (source: string) => Promise<boolean>;
  remove: (name: string) => Promise<void>;
}

/** Held by the workspace, so that a download goes on behind other screens. */
export function useInstaller(isInView: boolean): Installer {
  const client = useQueryClient();
  const { attempt, tell, clear } = useNotices();
  const [job, run] = useJob();
  const [source, setSource] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);

  const announce = useEffectEvent(() => {
    if (!isInView) tell('Installing the model met a problem. The Downloads screen says more.');
  });
  useEffect(() => {
    if (problem) announce();
  }, [problem]);

  /** Any answer may depend on the models, but only the lists of models and methods are worth fetching at once. */
  async function refresh(): Promise<void> {
    await client.invalidateQueries({ refetchType: 'none' });
    await client.invalidateQueries({
      predicate: ({ queryKey }) => /^neural\.|\.methods$/.test(String(queryKey[0])),
    });
  }

  async function install(from: string): Promise<boolean> {
    clear();
    setSource(from);
    setProblem(null);
    try {
      const { model, warnings } = await run('Installing a model', (options) =>
        call('neural.install', { source: from }, options).finally(refresh),
      );
      setProblem(warnings.join(' ') || null);
      tell(`“${model.name}” is installed.`);
      return true;
    } catch (error) {
      if (isCancelled(error)) return false;
      setProblem(messageOf(error));

      return false;
    }
  }

  async function remove(name: string): Promise<void> {
    setProblem(null);
    await attempt('The model was not removed', call('neural.remove', { name }));
    await refresh();
  }

  return { job, source, problem, install, remove };
}
