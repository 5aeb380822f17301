import { useWindowKeys } from '../../components/useWindowKeys';

/**
 * Hears plain keys, in lower case, wherever the focus is among the documents, the text and the phrases.
 * The handler gives true for one that it took.
 */
export function useDeskKeys(handler: (key: string) => boolean): void {
  useWindowKeys(
    (event) => {
      const { key, target, ctrlKey, metaKey, altKey, shiftKey } = event;
      if (event.defaultPrevented || ctrlKey || metaKey || altKey || shiftKey) return;
      if (!(target instanceof Element) || !target.matches('body, .keyphrase-frame :not(input, button)'))
        return;
      if (handler(key === 'Backspace' ? 'delete' : key.toLowerCase())) event.preventDefault();
    },
    { isLast: true },
  );
}
