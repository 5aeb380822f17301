import type { KeyboardEvent } from 'react';
import type { EditInput } from '../../../../contract/edits';
import { copyText } from '../../../components/copy-text';
import type { Desk } from './desk';
import type { DialogKind } from './dialogs/OpenDialog';
import type { Naming } from './list/namer';
import type { Row } from './list/sources';

export interface Command {
  label: string;
  /** Such as "Ctrl+Shift+M". The first is the one that menus show. */
  keys?: string[];
  isFor: (rows: Row[], desk: Desk) => boolean;
  /** Runs as a step of the outline, unless it `names`, which must open its box before the next key comes. */
  run: (rows: Row[], desk: Desk) => unknown;
  names?: boolean;
}

/** In the form of `Command.keys`. The Command key counts as Ctrl. */
export const keysOf = ({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string =>
  [
    (ctrlKey || metaKey) && 'Ctrl',
    altKey && 'Alt',
    shiftKey && 'Shift',
    key.length === 1 ? key.toUpperCase() : key,
  ]
    .filter(Boolean)
    .join('+');

export const urisOf = (rows: { uri: string }[]): string[] => rows.map(({ uri }) => uri);

const one = (rows: Row[]): boolean => rows.length === 1;
const some = (rows: Row[]): boolean => rows.length > 0;
const concepts = (rows: Row[]): boolean => some(rows) && rows.every(({ kind }) => kind === 'concept');
const current = (rows: Row[]): boolean =>
  concepts(rows) && rows.every(({ status }) => status !== 'deprecated');
const oneCurrent = (rows: Row[]): boolean => one(rows) && current(rows);

const naming = (what: Naming): Pick<Command, 'run' | 'names'> => ({
  names: true,
  run: (_, { namer }) => namer.begin(what),
});
const dialog =
  (kind: DialogKind): Command['run'] =>
  (rows, { frame }) =>
    frame.set({ dialog: { kind, rows } });
const editing =
  (edit: (rows: Row[]) => EditInput): Command['run'] =>
  async (rows, { outline }) => {
    await outline.edit([edit(rows)]);
    await outline.load({ passesOn: true });
  };
const setStatus = (status: 'candidate' | 'approved'): Pick<Command, 'run' | 'isFor'> => ({
  isFor: (rows) => concepts(rows) && rows.some((row) => row.status !== status),
  run: editing((rows) => ({ type: 'set-status', concepts: urisOf(rows), status })),
});

/** What can be done to the selected rows, in the sections of a menu. */
export const COMMANDS: Command[][] = [
  [
    {
      label: 'New concept',
      keys: ['Ctrl+Enter', 'Insert'],
      isFor: (rows) => rows.length === 0 || oneCurrent(rows),
      ...naming('sibling'),
    },
    { label: 'New narrower concept', keys: ['Ctrl+Shift+Enter'], isFor: oneCurrent, ...naming('child') },
    { label: 'Rename', keys: ['F2', 'Enter'], isFor: one, ...naming('rename') },
  ],
  [
    {
      label: 'Cut',
      keys: ['Ctrl+X'],
      isFor: current,
      run: (rows, { mover }) => mover.set({ held: { rows, adds: false } }),
    },
    {
      label: 'Copy',
      keys: ['Ctrl+C'],
      isFor: current,
      run: (rows, { mover }) => {
        copyText(rows.map(({ label }) => label).join('\n'));
        mover.set({ held: { rows, adds: true } });
      },
    },
    {
      label: 'Paste under this',
      keys: ['Ctrl+V'],
      isFor: (rows, { mover }) => oneCurrent(rows) && mover.state.held !== null,
      run: ([target], { mover }) => mover.state.held && mover.drop(mover.state.held, target),
    },
    { label: 'Move to…', keys: ['Ctrl+Shift+M'], isFor: current, run: dialog('move') },
    { label: 'Add a broader concept…', isFor: current, run: dialog('parent') },
  ],
  [
    { label: 'Approve', keys: ['Ctrl+Shift+A'], ...setStatus('approved') },
    { label: 'Mark as candidate', ...setStatus('candidate') },
    { label: 'Change scheme…', isFor: concepts, run: dialog('scheme') },
    { label: 'Change collection…', isFor: concepts, run: dialog('collection') },
    { label: 'Add a note…', isFor: (rows) => rows.length > 1, run: dialog('note') },
    { label: 'Replace in labels…', keys: ['Ctrl+Shift+H'], isFor: some, run: dialog('replace') },
  ],
  [
    { label: 'Merge…', isFor: current, run: dialog('merge') },
    { label: 'Split…', isFor: oneCurrent, run: dialog('split') },
    { label: 'Deprecate…', isFor: current, run: dialog('deprecate') },
    { label: 'Delete…', keys: ['Delete', 'Backspace'], isFor: some, run: dialog('delete') },
  ],
];

/** Without `rows`, it is for whatever is selected once the keys before it have been dealt with. */
export function runCommand(command: Command, desk: Desk, rows?: Row[]): void {
  const { outline } = desk;
  outline.set({ refusal: null });
  if (command.names) {
    if (rows && !outline.state.chosen.has(rows[0]?.uri)) rows.forEach(({ uri }) => outline.reveal(uri));
    return void command.run([], desk);
  }
  outline.inTurn(() => {
    const subjects = rows ?? [...outline.state.chosen.values()];
    return command.isFor(subjects, desk) && command.run(subjects, desk);
  });
}
