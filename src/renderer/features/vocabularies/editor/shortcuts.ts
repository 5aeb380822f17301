import type { Shortcut, ShortcutSection } from '../../../components/shortcuts';
import { COMMANDS } from './commands';

export const EDITOR_SHORTCUTS: ShortcutSection[] = [
  [
    'Moving about',
    [
      ['Previous or next', ['↑', '↓']],
      ['Close or open', ['←', '→']],
      ['Further', ['PgUp', 'PgDn', 'Home', 'End']],
      ['Search, or just type', ['Ctrl+F', '/']],
      ['Select a range', ['Shift+↓', 'Shift+click']],
      ['Select one more', ['Ctrl+click']],
      ['The same, by keys', ['Ctrl+↓', 'Space']],
      ['Select all', ['Ctrl+A']],
      ['To the form, and back', ['F6']],
      ['Menu', ['Shift+F10']],
      ['This list', ['?']],
    ],
  ],
  [
    'Editing in the list',
    COMMANDS.flat().flatMap(({ label, keys }): Shortcut[] => (keys ? [[label.replace('…', ''), keys]] : [])),
  ],
  [
    'Typing new concepts',
    [
      ['Add it, and start the next', ['Enter']],
      ['One level in, or out', ['Tab', 'Shift+Tab']],
      ['Stop', ['Esc']],
    ],
  ],
  [
    'In the form',
    [
      ['Save, or abandon', ['Enter', 'Esc']],
      ['A new line in a note', ['Shift+Enter']],
      ['Reorder a member', ['Alt+↑', 'Alt+↓']],
    ],
  ],
];
