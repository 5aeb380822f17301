import { SCREENS, type MenuEntry } from '../../../contract/shell';
import { call } from '../../bridge/call';

/** A line of the palette. */
export interface Offer {
  label: string;
  /** Where it comes from, such as "File" or "Corpus". It is searched too. */
  group: string;
  keys?: string;
  run: () => void;
}

const MAIN_ACTIONS = 'main :is(.toolbar, .tab-bar, .empty-state, .actions) .button, main .button.primary';

/** Read from the screen itself, so that they are always those that can be pressed at the moment. */
export function screenOffers(): Offer[] {
  const offers = (selector: string, group: string): Offer[] =>
    [...document.querySelectorAll<HTMLElement>(selector)]
      .filter((control) => control.checkVisibility() && !control.matches(':disabled, [aria-disabled=true]'))
      .map((control) => ({
        label: (control.ariaLabel ?? control.innerText).replace(/\s+/g, ' '),
        group,
        run: () => control.click(),
      }));
  return [...offers(MAIN_ACTIONS, 'This screen'), ...offers('main [role=tab][aria-selected=false]', 'Tab')];
}

export const isScreen = ({ id }: MenuEntry): boolean => SCREENS.some((screen) => screen.id === id);

export const menuOffers = (entries: MenuEntry[]): Offer[] =>
  entries
    .filter(({ id, isEnabled }) => isEnabled && id !== 'palette')
    .map((entry) => ({
      label: entry.label,
      group: isScreen(entry) ? 'Go to' : entry.menu,
      keys: entry.keys,
      run: () => void call('menu.run', { menu: entry.menu, label: entry.label }),
    }));

const fold = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\p{M}…]/gu, '')
    .toLowerCase()
    .trim();

/** A button that the menu has too is offered once, with its keys. */
export const withoutRepeats = (buttons: Offer[], menu: Offer[]): Offer[] =>
  buttons.filter(({ label }) => !menu.some((other) => fold(other.label) === fold(label)));

/** Those with every typed word. The whole name comes first, then the start of a name, then the starts of its words. */
export function matching(offers: Offer[], typed: string): Offer[] {
  const query = fold(typed);
  if (query === '') return offers;
  const words = query.split(/\s+/);
  function rank(offer: Offer): number {
    const label = fold(offer.label);
    if (label === query) return 0;
    if (label.startsWith(query)) return 1;
    if (words.every((word) => ` ${label}`.includes(` ${word}`))) return 2;
    return words.every((word) => `${label} ${fold(offer.group)}`.includes(word)) ? 3 : Infinity;
  }
  return offers.filter((offer) => rank(offer) < Infinity).sort((a, b) => rank(a) - rank(b));
}
