import { useEffect, useEffectEvent } from 'react';

/**
 * Hears plain keys, in lower case, wherever the focus is among the documents, the text and the phrases.
 * The handler gives true for one that it took.
 */
export function useDeskKeys(handler: (key: string) => boolean): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, ctrlKey, metaKey, altKey, shiftKey } = event;
    if (event.defaultPrevented || ctrlKey || metaKey || altKey || shiftKey) return;
    if (!(target instanceof Element) || !target.matches('body, .keyphrase-frame :not(input, button)')) return;
    if (handler(key === 'Backspace' ? 'delete' : key.toLowerCase())) event.preventDefault();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}
