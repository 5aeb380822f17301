import type { Shortcut, ShortcutSection } from '../../../components/shortcuts';
import type { Desk, Prompt } from './desk';

interface DeskKey {
  /** As `KeyboardEvent.key` has it, with letters in lower case. */
  key: string;
  shown: string;
  label: string;
  run: (desk: Desk, isShifted: boolean) => unknown;
}

/** More than this was selected to be read or copied, and is no label. */
const LONGEST_SELECTION = 100;

function selectedWords(): string {
  const selection = getSelection();
  const words = String(selection).trim().replace(/\s+/g, ' ');
  const isInText = selection?.anchorNode?.parentElement?.closest('.reader');
  return isInText && words.length <= LONGEST_SELECTION ? words : '';
}

/** In the order of the legend. */
export const DESK_KEYS: DeskKey[] = [
  { key: 'a', shown: 'A', label: 'Accept', run: (desk) => desk.decide('accept') },
  { key: 'r', shown: 'R', label: 'Reject', run: (desk) => desk.decide('reject') },
  { key: 'b', shown: 'B', label: 'Broader', run: (desk) => desk.swap('broader') },
  { key: 'n', shown: 'N', label: 'Narrower', run: (desk) => desk.swap('narrower') },
  { key: 's', shown: 'S', label: 'Search', run: (desk) => desk.ask('add', selectedWords()) },
  { key: 'p', shown: 'P', label: 'Propose', run: (desk) => desk.ask('propose', selectedWords()) },
  {
    key: 'e',
    shown: 'E',
    label: 'Evidence',
    run: (desk, isShifted) => desk.stepEvidence(isShifted ? -1 : 1),
  },
  { key: 'u', shown: 'U', label: 'Undo', run: (desk) => desk.replay('undo') },
  { key: 'y', shown: 'Y', label: 'Redo', run: (desk) => desk.replay('redo') },
  { key: 'ArrowLeft', shown: '←', label: 'Back', run: (desk) => desk.turnPage(-1) },
  { key: 'ArrowRight', shown: '→', label: 'Skip', run: (desk) => desk.turnPage(1) },
  { key: 'Enter', shown: 'Enter', label: 'Move on', run: (desk) => desk.moveOn() },
];

export const PROMPT_SHORTCUTS: Shortcut[] = [
  ['Choose', ['↑ ↓']],
  ['Assign', ['Enter']],
  ['Cancel', ['Esc']],
];

export const DESK_SHORTCUTS: ShortcutSection[] = [
  ['Deciding', DESK_KEYS.map(({ label, shown }) => [label, [shown]])],
  [
    'Reading',
    [
      ['Previous or next subject', ['↑', '↓']],
      ['Earlier evidence', ['Shift+E']],
      ['Scroll the text', ['Space', 'PgUp', 'PgDn']],
    ],
  ],
  ['Choosing a concept', PROMPT_SHORTCUTS],
];

const STEPS: Record<string, 1 | -1 | undefined> = { ArrowDown: 1, ArrowUp: -1 };
const PAGES: Record<string, number> = { PageDown: 1, PageUp: -1, ' ': 1 };
const PROMPT_KEYS = ['Enter', 'Escape', 'ArrowDown', 'ArrowUp'];
const isCharacter = (key: string): boolean => [...key].length === 1;

/** What a key means is settled only in its turn: an S that is still waiting makes the letters after it text. */
function press(desk: Desk, event: KeyboardEvent): unknown {
  const { key, code, shiftKey } = event;
  const { prompt, sheet } = desk.state;
  if (prompt) return pressInPrompt(desk, prompt, key);
  const step = STEPS[key];
  if (step) return desk.stepRow(step);
  if (key in PAGES) return scrollText(shiftKey ? -1 : PAGES[key]);
  // On a Greek or Cyrillic keyboard, a key goes by its place.
  const letter = /\p{Script=Latin}/u.test(key) || !/\p{L}/u.test(key) ? key : code.replace('Key', '');
  const name = isCharacter(key) ? letter.toLowerCase() : key;
  const work = sheet && DESK_KEYS.find((each) => each.key === name)?.run(desk, shiftKey);
  // The next Enter must mean "move on", and not press a button that a dialog gave the focus back to.
  document.querySelector<HTMLElement>('.desk-subjects')?.focus();
  return work;
}

function scrollText(pages: number): void {
  const reader = document.querySelector('.desk > .reader');
  reader?.scrollBy({ top: 0.85 * pages * reader.clientHeight });
}

function pressInPrompt(desk: Desk, prompt: Prompt, key: string): unknown {
  const type = (text: string): void => desk.set({ prompt: { ...prompt, text, active: 0 } });
  if (key === 'Escape') return desk.set({ prompt: null });
  if (key === 'Backspace') return type([...prompt.text].slice(0, -1).join(''));
  if (isCharacter(key)) return type(prompt.text + key);
  if (!PROMPT_KEYS.includes(key)) return;
  return desk.optionsFor(prompt).then((options) => {
    const { length } = options;
    if (length === 0) return;
    if (key === 'Enter') return desk.take(options[prompt.active], prompt);
    desk.set({ prompt: { ...prompt, active: (prompt.active + length + (STEPS[key] ?? 0)) % length } });
  });
}

/** Whether the key belongs to something other than the desk, such as a dialog or a focused button. */
function isForOthers(
  { key, target, ctrlKey, metaKey, altKey, isComposing }: KeyboardEvent,
  desk: Desk,
): boolean {
  if (ctrlKey || metaKey || altKey || isComposing || !(target instanceof Element)) return true;
  if (document.querySelector('.modal-overlay, [role=menu]')) return true;
  if (target.matches('.desk-prompt input')) return desk.isIdle && !PROMPT_KEYS.includes(key);
  if (target.matches('input, select, textarea')) return true;
  if (key === 'Enter' || key === ' ') return target.matches('button, summary, [role=tab]');
  if (key in STEPS || key in PAGES) return target.matches('.reader, .desk-detail, [role=grid]');
  return key.startsWith('Arrow') && target.matches('[role=tab]');
}

export function hearKey(event: KeyboardEvent, desk: Desk): void {
  const { key, repeat } = event;
  const isMovement = /^(Arrow|Page)/.test(key);
  const isKnown = isCharacter(key) || isMovement || [...PROMPT_KEYS, 'Backspace'].includes(key);
  if (!isKnown || isForOthers(event, desk)) return;
  event.preventDefault();
  event.stopPropagation();
  // A key that is held down must not decide on rows that no one has read.
  if (!repeat || isMovement) desk.enqueue(() => press(desk, event));
}
