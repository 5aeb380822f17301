import { useQueryClient, type Query } from '@tanstack/react-query';
import type { WorkbenchInput, WorkbenchOutputs } from '../../../contract/workbench';
import { call } from '../../bridge/call';
import type { Direction } from '../../components/HistoryButtons';
import { useNotices } from '../../components/Notices';
import { useChanges, type Changes } from '../curation/useChanges';

export interface Correcting extends Pick<Changes, 'progress'> {
  /** Undefined where it failed. */
  correct: (
    correction: WorkbenchInput<'keyphrases.correct'>,
  ) => Promise<WorkbenchOutputs['keyphrases.correct'] | undefined>;
  block: (term: string) => void;
  replay: (direction: Direction) => void;
}

/** No correction changes these, and the screen would blink while they were asked again. */
const UNTOUCHED = ['keyphrases.prepare', 'extraction.methods'];
const predicate = ({ queryKey }: Query): boolean => !UNTOUCHED.includes(queryKey[0] as string);

export function useCorrecting(): Correcting {
  const client = useQueryClient();
  const { attempt, clear } = useNotices();
  const changes = useChanges();
  return {
    async correct(correction) {
      // Its offer to undo is no longer about the latest change.
      clear();
      const outcome = await attempt('The keyphrase was not changed', call('keyphrases.correct', correction));
      client.removeQueries({ type: 'inactive', predicate });
      await client.invalidateQueries({ predicate });
      return outcome;
    },
    block: (term) => void changes.make((job) => call('stopList.add', { terms: [term] }, job)),
    replay: (direction) => void changes.replay(direction),
    progress: changes.progress,
  };
}
