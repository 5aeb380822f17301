import type { ReactNode } from 'react';
import { Button } from '../../../../components/Button';
import { Modal } from '../../../../components/Modal';
import { COMMANDS, keyName } from '../commands';
import { useDesk } from '../desk';

type Line = [does: string, keys: string[]];

const SECTIONS: [title: string, lines: Line[]][] = [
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
    [
      ...COMMANDS.flat().flatMap(({ label, keys }): Line[] => (keys ? [[label.replace('…', ''), keys]] : [])),
      ['Undo, redo', ['Ctrl+Z', 'Ctrl+Shift+Z']],
    ],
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

export function KeysDialog(): ReactNode {
  const { frame } = useDesk();
  const close = (): void => frame.set({ dialog: null });
  return (
    <Modal title="Keys" className="wide-modal" onClose={close}>
      <div className="columns wide-gap key-list">
        {SECTIONS.map(([title, lines]) => (
          <section key={title}>
            <h3 className="section-heading">{title}</h3>
            <dl>
              {lines.map(([does, keys]) => (
                <div key={does} className="row">
                  <dt className="grow">{does}</dt>
                  <dd>
                    {keys.map((key) => (
                      <kbd key={key}>{keyName(key)}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <div className="actions">
        <Button variant="primary" autoFocus onPress={close}>
          Close
        </Button>
      </div>
    </Modal>
  );
}
