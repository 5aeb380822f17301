import { useRef, useState } from 'react';
import { isCancelled, messageOf } from '../../../bridge/call';
import { useVocabulary } from '../vocabulary-context';

export interface Worklist<Standing> {
  standings: Standing[];
  /** -1 once there is no row to go on to, so that a spare key changes nothing. */
  cursor: number;
  select: (index: number) => void;
  /** The row that a decision on the cursor's would go on to. */
  next: number;
  waiting: number;
  /** Whether some decision is not yet in the vocabulary. */
  isWriting: boolean;
  refusals: string[];
  clearRefusals: () => void;
  /** Shows the row as `expected` and moves on at once, while `work` is written. */
  decide: (index: number, name: string, expected: Partial<Standing>, work: Promise<unknown>) => void;
}

const NONE = new Map<number, never>();
const MOST_REFUSALS = 3;

/**
 * Rows that are decided one at a time. No row ever moves, and the cursor does not wait for the
 * workbench, so each key meets the row that a person expects however fast they come.
 */
export function useWorklist<Standing extends { state: string }>(
  saved: Standing[],
  visitsAll: boolean = false,
): Worklist<Standing> {
  const { refresh } = useVocabulary();
  const [pending, setPending] = useState<Map<number, Partial<Standing>>>(NONE);
  const standings = pending.size === 0 ? saved : saved.map((one, i) => ({ ...one, ...pending.get(i) }));
  const after = (index: number): number => {
    const isDue = ({ state }: Standing): boolean => visitsAll || state === 'open' || state === 'later';
    const ahead = standings.findIndex((one, i) => i > index && isDue(one));
    return ahead >= 0 || visitsAll
      ? ahead
      : standings.findIndex(({ state }, i) => i < index && state === 'open');
  };
  const [cursor, select] = useState(() => after(-1));
  const [refusals, setRefusals] = useState<string[]>([]);
  const calls = useRef({ sent: 0, done: 0 });

  // An undo brings the cursor back to the row that it reopened.
  const [seen, setSeen] = useState({ saved, pending });
  if (seen.saved !== saved || seen.pending !== pending) {
    setSeen({ saved, pending });
    const reopened = saved.findIndex(({ state }, i) => state === 'open' && seen.saved[i].state !== 'open');
    if (reopened >= 0 && seen.pending.size + pending.size === 0) select(reopened);
  }

  async function settle(name: string, work: Promise<unknown>): Promise<void> {
    calls.current.sent++;
    await work.catch((error: unknown) => {
      if (!isCancelled(error))
        setRefusals((old) => [...old, `${name}: ${messageOf(error)}`].slice(-MOST_REFUSALS));
    });
    const done = ++calls.current.done;
    if (done < calls.current.sent) return;
    await refresh();
    if (done === calls.current.sent) setPending(NONE);
  }

  return {
    standings,
    cursor,
    select,
    next: after(cursor),
    waiting: standings.filter(({ state }) => state === 'open').length,
    isWriting: pending.size > 0,
    refusals,
    clearRefusals: () => setRefusals([]),
    decide: (index, name, expected, work) => {
      setPending((old) => new Map(old).set(index, expected));
      if (expected.state !== 'open') select(after(index));
      void settle(name, work);
    },
  };
}
