import { useEffect, useEffectEvent } from 'react';

type Listener = (corpus: string, formerName: string | null) => void;

const listeners = new Set<Listener>();

export const announceChange: Listener = (corpus, formerName) => {
  for (const listener of listeners) listener(corpus, formerName);
};

/** Hears of each corpus that is changed, renamed or brought back. */
export function useChangedCorpus(handler: Listener): void {
  const onChange = useEffectEvent(handler);
  useEffect(() => {
    const listener: Listener = (corpus, formerName) => onChange(corpus, formerName);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
}
