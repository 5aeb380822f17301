import type { Desk, Prompt } from './desk';

interface DeskKey {
  /** As `KeyboardEvent.key` has it, with letters in lower case. */
  key: string;
  shown: string;
  label: string;
  run: (desk: Desk, isShifted: boolean) => unknown;
}

/** In the order of the legend. */
export const DESK_KEYS: DeskKey[] = [
  { key: 'a', shown: 'A', label: 'Accept', run: (desk) => desk.decide('accept') },
  { key: 'r', shown: 'R', label: 'Reject', run: (desk) => desk.decide('reject') },
  { key: 'b', shown: 'B', label: 'Broader', run: (desk) => desk.swap('broader') },
  { key: 'n', shown: 'N', label: 'Narrower', run: (desk) => desk.swap('narrower') },
  { key: 's', shown: 'S', label: 'Search', run: (desk) => desk.ask('add') },
  { key: 'p', shown: 'P', label: 'Propose', run: (desk) => desk.ask('propose') },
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

const STEPS: Record<string, 1 | -1 | undefined> = { ArrowDown: 1, ArrowUp: -1 };
const PROMPT_KEYS = ['Enter', 'Escape', 'ArrowDown', 'ArrowUp'];
const isCharacter = (key: string): boolean => [...key].length === 1;

/** What a key means is settled only in its turn: an S that is still waiting makes the letters after it text. */
function press(desk: Desk, key: string, isShifted: boolean): unknown {
  const { prompt, sheet } = desk.state;
  if (prompt) return pressInPrompt(desk, prompt, key);
  const step = STEPS[key];
  if (step) return desk.stepRow(step);
  const name = isCharacter(key) ? key.toLowerCase() : key;
  return sheet && DESK_KEYS.find((each) => each.key === name)?.run(desk, isShifted);
}

function pressInPrompt(desk: Desk, prompt: Prompt, key: string): unknown {
  const type = (text: string): void => desk.set({ prompt: { ...prompt, text, active: 0 } });
  if (key === 'Escape') return desk.set({ prompt: null });
  if (key === 'Backspace') return type([...prompt.text].slice(0, -1).join(''));
  if (isCharacter(key)) return type(prompt.text + key);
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
  if (key === 'Enter' || key === ' ') return target.matches('button, summary');
  if (key in STEPS) return target.matches('.reader, [role=grid]');
  return key.startsWith('Arrow') && target.matches('[role=tab]');
}

export function hearKey(event: KeyboardEvent, desk: Desk): void {
  const { key, shiftKey, repeat } = event;
  const isKnown = isCharacter(key) || [...PROMPT_KEYS, 'ArrowLeft', 'ArrowRight', 'Backspace'].includes(key);
  if (!isKnown || isForOthers(event, desk)) return;
  event.preventDefault();
  event.stopPropagation();
  // A key that is held down must not decide on rows that no one has read.
  if (!repeat || key.startsWith('Arrow')) desk.enqueue(() => press(desk, key, shiftKey));
}
