import { Info, TriangleAlert, X } from 'lucide-react';
import { useEffect, useId, useRef, type KeyboardEvent, type ReactNode } from 'react';
import type { Table } from '../../../../contract/results';
import { Button, IconButton } from '../../../components/Button';
import { ExportMenu } from '../../../components/results/ExportMenu';
import { useShortcuts } from '../../../components/shortcuts';
import { VirtualGrid, type Column } from '../../../components/VirtualGrid';
import { MeaningNote } from './ByMeaning';
import type { Worklist } from './useWorklist';

export interface Action {
  /** As `KeyboardEvent.key` has it, with letters in capitals. */
  key: string;
  name: string;
  run: () => void;
  /** Named in the status bar, and given no button. */
  isMinor?: boolean;
  isDisabled?: boolean;
}

interface Props<Row, Standing> {
  label: string;
  rows: Row[];
  columns: Column<Row>[];
  /** The rows and their decisions, for an export. */
  table: () => Table;
  list: Worklist<Standing>;
  actions: Action[];
  notes?: string[];
  summary: string;
  /** A box that has the keyboard for now. It stands in place of the buttons. */
  prompt?: ReactNode;
  /** The evidence. */
  children: ReactNode;
}

/** A list to decide on, with its keys and an evidence pane. */
export function WorklistView<Row, Standing>(props: Props<Row, Standing>): ReactNode {
  const { label, rows, columns, list, actions, notes = [], summary, prompt, children } = props;
  const frame = useRef<HTMLDivElement>(null);
  const keys = useId();
  useShortcuts([label, actions.map(({ name, key }) => [name[0].toUpperCase() + name.slice(1), [key]])]);
  const focusList = (): void => frame.current?.querySelector<HTMLElement>('[role=grid]')?.focus();
  useEffect(() => {
    // Arrows that are going through the tabs or a menu must be left to do so.
    if (!document.activeElement?.matches('[role=tab][data-focus-visible], select, input, [role=dialog] *'))
      focusList();
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const { target, key, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return;
    if (!frame.current?.contains(target) || target.matches('input')) return;
    const action = actions.find(
      (one) => one.key.toLowerCase() === (key === 'Backspace' ? 'Delete' : key).toLowerCase(),
    );
    if (!action || list.cursor < 0) return;
    event.preventDefault();
    // A key that is held down would decide rows that nobody has seen.
    if (!event.repeat) perform(action);
  }

  function perform({ run }: Action): void {
    focusList();
    run();
  }

  return (
    <div ref={frame} className="worklist" data-writing={list.isWriting || undefined} onKeyDown={onKeyDown}>
      <div className="worklist-main">
        {notes.length > 0 && (
          <div className="notes" role="note" tabIndex={0}>
            <Info aria-hidden />
            <p>{notes.join(' ')}</p>
          </div>
        )}
        <VirtualGrid
          label={label}
          describedBy={keys}
          columns={columns}
          count={rows.length}
          rowAt={(index) => rows[index]}
          selected={list.cursor}
          lookAhead={4}
          onSelect={list.select}
        />
        {list.refusals.length > 0 && (
          <div className="refusals" role="alert">
            <TriangleAlert aria-hidden />
            <div className="grow">
              {list.refusals.map((refusal, i) => (
                <p key={i}>{refusal}</p>
              ))}
            </div>
            <IconButton icon={X} label="Dismiss" onPress={() => [focusList(), list.clearRefusals()]} />
          </div>
        )}
        <div id={keys} className="worklist-actions">
          {prompt ||
            actions
              .filter(({ isMinor }) => !isMinor)
              .map((action) => (
                <Button
                  key={action.key}
                  isDisabled={list.cursor < 0 || action.isDisabled}
                  preventFocusOnPress
                  onPress={() => perform(action)}
                >
                  {action.name} <kbd>{action.key}</kbd>
                </Button>
              ))}
        </div>
        <div className="status-bar">
          <span className="grow clip" role="status">
            {summary}
          </span>
          {actions
            .filter(({ isMinor }) => isMinor)
            .map((action) => (
              <Button
                key={action.key}
                variant="quiet"
                isDisabled={list.cursor < 0}
                preventFocusOnPress
                onPress={() => perform(action)}
              >
                <kbd>{action.key}</kbd> {action.name}
              </Button>
            ))}
          <ExportMenu label="Export the list" name={label} table={props.table} />
        </div>
      </div>
      <aside className="evidence" aria-label="Evidence">
        {children}
        <MeaningNote />
      </aside>
    </div>
  );
}
