import { useEffect, type RefObject } from 'react';

const CONTROLS = 'textarea, input, select, button:enabled';

/**
 * Saving a value draws its row anew, and removing one takes its button away. Either would drop the
 * focus to the page, so this hands it to the same text, or to the field, or to the pane.
 */
export function useKeptFocus(ref: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const pane = ref.current;
    if (!pane) return;
    let last: { control: HTMLElement; field: Element | null } | null = null;

    const onFocus = ({ target }: FocusEvent): void => {
      // A row's menu is drawn outside the pane, and gives the focus back.
      if (!(target instanceof HTMLElement) || target.closest('.action-menu')) return;
      last = pane.contains(target) ? { control: target, field: target.closest('.form-field') } : null;
    };
    const observer = new MutationObserver(() => {
      if (!last || document.activeElement !== document.body || last.control.isConnected) return;
      const { control, field } = last;
      const controls = field?.isConnected ? [...field.querySelectorAll<HTMLElement>(CONTROLS)] : [];
      const text = control instanceof HTMLTextAreaElement ? control.value.trim() : null;
      const same = controls.find((other) => other instanceof HTMLTextAreaElement && other.value === text);
      (same ?? controls.at(0) ?? pane).focus({ preventScroll: true });
    });
    document.addEventListener('focusin', onFocus);
    observer.observe(pane, { childList: true, subtree: true });
    return () => {
      document.removeEventListener('focusin', onFocus);
      observer.disconnect();
    };
  }, [ref]);
}
