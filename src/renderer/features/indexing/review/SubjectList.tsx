import { BookMarked, Check, Plus, X, type LucideIcon } from 'lucide-react';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { isGiven, type AssignmentState } from '../../../../contract/indexing';
import type { Sheet, SheetRow } from '../../../../contract/review';
import type { Desk } from './desk';
import { formatScore, keyOf, rowsOf } from './rows';

const ICONS: Record<AssignmentState, LucideIcon | null> = {
  suggested: null,
  catalogued: BookMarked,
  accepted: Check,
  added: Plus,
  rejected: X,
};

function standingOf({ state, inBulk, mentions }: SheetRow): string {
  if (state === 'suggested') return mentions === 0 ? 'not named' : '';
  if (state === 'catalogued') return 'in the record';
  return inBulk ? 'in bulk' : state;
}

export function SubjectList({
  desk,
  sheet,
  selected,
}: {
  desk: Desk;
  sheet: Sheet;
  selected: string | null;
}): ReactNode {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const rows = rowsOf(sheet);
  const index = rows.findIndex((row) => keyOf(row) === selected);
  useEffect(() => {
    // Arrow keys that are on their way through the tabs stay there.
    if (!document.activeElement?.matches('[role=tab]:focus-visible')) list.current?.focus();
  }, []);
  function toggle(row: SheetRow): Promise<void> {
    desk.select(keyOf(row));
    return desk.decide(isGiven(row) ? 'reject' : 'accept');
  }
  useEffect(() => {
    document.getElementById(`${id}-${index}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, index, sheet.number]);

  return (
    <div
      ref={list}
      className="desk-subjects"
      role="listbox"
      aria-label="Subjects"
      tabIndex={0}
      aria-activedescendant={index >= 0 ? `${id}-${index}` : undefined}
    >
      {sheet.groups.map((group) => (
        <div key={group.vocabulary} role="group" aria-label={group.name}>
          <div className="row desk-group" aria-hidden>
            <strong className="clip">{group.name}</strong>
            <small className="clip grow number">{group.model?.name ?? 'Labels alone'}</small>
          </div>
          {group.rows.map((row) => {
            const Icon = ICONS[row.state];
            const key = keyOf(row);
            return (
              <div
                key={key}
                id={`${id}-${rows.indexOf(row)}`}
                role="option"
                aria-selected={key === selected}
                className={`desk-row ${row.state}`}
                onClick={() => desk.enqueue(() => desk.select(key))}
              >
                <span
                  className="desk-verdict"
                  title={isGiven(row) ? 'Reject' : 'Accept'}
                  onClick={() => desk.enqueue(() => toggle(row))}
                >
                  {Icon && <Icon aria-hidden />}
                </span>
                <span className="row">
                  <bdi className="clip desk-label" title={row.label}>
                    {row.label}
                  </bdi>
                  {row.kind === null && <span className="badge">deleted</span>}
                  {row.status !== 'approved' && <span className="badge">{row.status}</span>}
                </span>
                <small>{standingOf(row)}</small>
                {row.score !== null && (
                  <span className="desk-score number">
                    {formatScore(row.score)}
                    <span aria-hidden style={{ width: `${100 * row.score}%` }} />
                  </span>
                )}
              </div>
            );
          })}
          {group.rows.length === 0 && (
            <div role="option" aria-selected={false} aria-disabled className="desk-none muted">
              {sheet.isWaiting
                ? 'Its suggestions are still to be made.'
                : 'Nothing is suggested. Press S to search.'}
            </div>
          )}
        </div>
      ))}
    </div>
  );
}
