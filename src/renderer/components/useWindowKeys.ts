import { useEffect, useEffectEvent } from 'react';

/** Hears keys wherever the focus is: before the focused element does, unless `isLast`. */
export function useWindowKeys(handler: (event: KeyboardEvent) => void, { isLast = false } = {}): void {
  const onKey = useEffectEvent(handler);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener('keydown', listener, !isLast);
    return () => window.removeEventListener('keydown', listener, !isLast);
  }, [isLast]);
}
