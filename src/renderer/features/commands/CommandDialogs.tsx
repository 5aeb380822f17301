import { useState, type ReactNode } from 'react';
import { PALETTE_KEY, SHORTCUTS_KEY, type MenuEntry } from '../../../contract/shell';
import { call } from '../../bridge/call';
import { useCommands } from '../../bridge/useCommands';
import { afterClosing } from '../../components/ActionMenu';
import { isModalOpen, shortcutsInView, type ShortcutSection } from '../../components/shortcuts';
import { useWindowKeys } from '../../components/useWindowKeys';
import { isScreen, menuOffers, screenOffers, withoutRepeats, type Offer } from './offers';
import { Palette } from './Palette';
import { ShortcutsDialog } from './ShortcutsDialog';
import './commands.css';

type Kind = 'palette' | 'shortcuts';

const KINDS: Record<string, Kind | undefined> = { [PALETTE_KEY]: 'palette', [SHORTCUTS_KEY]: 'shortcuts' };

/** The command palette and the list of shortcuts. `findPlaces` gives what the open project has to go to. */
export function CommandDialogs({ findPlaces }: { findPlaces?: () => Promise<Offer[]> }): ReactNode {
  const [kind, setKind] = useState<Kind | null>(null);
  const [buttons, setButtons] = useState<Offer[]>([]);
  const [here, setHere] = useState<ShortcutSection[]>([]);
  const [menu, setMenu] = useState<MenuEntry[]>([]);
  const [places, setPlaces] = useState<Offer[]>([]);
  const close = (): void => setKind(null);

  function toggle(next: Kind): void {
    if (!kind) return open(next);
    close();
    if (next !== kind) afterClosing(() => open(next));
  }

  function open(next: Kind): void {
    if (isModalOpen()) return;
    setKind(next);
    setButtons(screenOffers());
    setHere(shortcutsInView());
    void call('menu.list', {}).then(setMenu);
    // A project that cannot be read says so on its screens, and the menu must still be offered.
    void findPlaces?.().then(setPlaces, () => setPlaces([]));
  }

  useCommands(({ name }) => (name === 'palette' || name === 'shortcuts') && toggle(name));
  // The menu would answer a moment later, and letters typed by then would be decisions at a review desk.
  useWindowKeys((event) => {
    const next = KINDS[event.key.toUpperCase()];
    if (!next || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) toggle(next);
  });

  if (kind !== 'palette') return kind && <ShortcutsDialog here={here} menu={menu} onClose={close} />;
  const screens = menuOffers(menu.filter(isScreen));
  const commands = menuOffers(menu.filter((entry) => !isScreen(entry)));
  const offers = [...withoutRepeats(buttons, commands), ...screens, ...places, ...commands];
  return <Palette offers={offers} onClose={close} />;
}
