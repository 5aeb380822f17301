import type { ReactNode } from 'react';
import type { MenuEntry } from '../../../contract/shell';
import { Button } from '../../components/Button';
import { Modal } from '../../components/Modal';
import { keyName, type Shortcut, type ShortcutSection } from '../../components/shortcuts';
import { isScreen } from './offers';

const CONTROLS: ShortcutSection = [
  'Any control',
  [
    ['Next or previous control', ['Tab', 'Shift+Tab']],
    ['Within a list, or between tabs', ['↑', '↓', '←', '→']],
    ['Press, or tick', ['Enter', 'Space']],
    ['Close a dialog or a menu', ['Esc']],
  ],
];

function menuSections(entries: MenuEntry[]): ShortcutSection[] {
  const keyed = entries.flatMap((entry) => {
    const shortcut: Shortcut = [entry.label.replace('…', ''), [entry.keys ?? '']];
    return entry.keys ? [{ title: isScreen(entry) ? 'Go to' : entry.menu, shortcut }] : [];
  });
  return [...Map.groupBy(keyed, ({ title }) => title)].map(([title, lines]) => [
    title,
    lines.map(({ shortcut }) => shortcut),
  ]);
}

function Sections({ title, sections }: { title: string; sections: ShortcutSection[] }): ReactNode {
  return (
    <section className="stack" aria-label={title}>
      <h3>{title}</h3>
      <div className="shortcut-columns">
        {sections.map(([heading, shortcuts]) => (
          <div key={heading}>
            <h4 className="section-heading">{heading}</h4>
            <dl>
              {shortcuts.map(([does, keys]) => (
                <div key={does} className="row">
                  <dt className="grow">{does}</dt>
                  <dd className="nowrap">
                    {keys.map((key) => (
                      <kbd key={key}>{keyName(key)}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
      </div>
    </section>
  );
}

interface Props {
  here: ShortcutSection[];
  menu: MenuEntry[];
  onClose: () => void;
}

export function ShortcutsDialog({ here, menu, onClose }: Props): ReactNode {
  return (
    <Modal title="Keyboard shortcuts" className="shortcuts" isDismissable onClose={onClose}>
      <div className="stack loose shortcut-list" role="group" aria-label="Shortcuts" tabIndex={0}>
        {here.length > 0 && <Sections title="On this screen" sections={here} />}
        <Sections title="Everywhere" sections={[...menuSections(menu), CONTROLS]} />
      </div>
      <div className="actions">
        <Button variant="primary" autoFocus onPress={onClose}>
          Close
        </Button>
      </div>
    </Modal>
  );
}
