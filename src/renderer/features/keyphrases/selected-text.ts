import { useEffect, useEffectEvent } from 'react';
import { LONGEST_PHRASE } from '../../../contract/keyphrases';

const EDGES = /^[\s.,;:!?"'“”‘’«»]+|[\s.,;:!?"'“”‘’«»]+$/gu;

/** Hears of each stretch of a document that is selected and is short enough for a keyphrase, and of its going. */
export function useSelectedPhrase(handler: (phrase: string | null) => void): void {
  const onChange = useEffectEvent(() => {
    const selection = getSelection();
    if (!selection?.anchorNode?.parentElement?.closest('.phrase-reader')) return;
    const text = selection.toString();
    const phrase = text.length > LONGEST_PHRASE ? '' : text.replace(EDGES, '');
    handler(phrase.replace(/(?<=\p{L}-)\r?\n/gu, '').replace(/\s+/g, ' ') || null);
  });
  useEffect(() => {
    const listener = (): void => onChange();
    document.addEventListener('selectionchange', listener);
    return () => document.removeEventListener('selectionchange', listener);
  }, []);
}
