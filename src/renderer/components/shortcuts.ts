import { useEffect, useEffectEvent } from 'react';

/** What some keys do. They are written as "Ctrl+Shift+M", where Ctrl is the Command key on a Mac. */
export type Shortcut = [does: string, keys: string[]];
export type ShortcutSection = [title: string, shortcuts: Shortcut[]];

const IS_MAC = navigator.userAgent.includes('Macintosh');

export const keyName = (keys: string): string =>
  IS_MAC ? keys.replace('Ctrl+', '⌘').replace('Shift+', '⇧').replace('Alt+', '⌥') : keys;

const sources = new Set<() => ShortcutSection[]>();

/** Puts a component's keys in the list of shortcuts, for as long as it is shown. */
export function useShortcuts(...sections: ShortcutSection[]): void {
  const latest = useEffectEvent(() => sections);
  useEffect(() => {
    const source = (): ShortcutSection[] => latest();
    sources.add(source);
    return () => void sources.delete(source);
  }, []);
}

export const shortcutsInView = (): ShortcutSection[] => [...sources].flatMap((source) => source());

/** A dialog has the keyboard to itself. */
export const isModalOpen = (): boolean => document.querySelector('.modal-overlay') !== null;
