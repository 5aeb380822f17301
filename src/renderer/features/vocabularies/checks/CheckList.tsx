import { Check, CircleX, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Header, ListBox, ListBoxItem, ListBoxSection } from 'react-aria-components';
import type { CheckCount } from '../../../../contract/checks';
import { formatCount } from '../../../components/format';

const GROUPS = [
  ['Errors', 'error', CircleX],
  ['Warnings', 'warning', TriangleAlert],
  ['Passed', 'passed', Check],
] as const;

interface Props {
  checks: CheckCount[];
  selected: string | undefined;
  onSelect: (check: string) => void;
}

export function CheckList({ checks, selected, onSelect }: Props): ReactNode {
  const groups = Object.groupBy(checks, ({ count, severity }) => (count > 0 ? severity : 'passed'));
  const list = useRef<HTMLDivElement>(null);
  // The last fix of a check takes away whatever had the focus.
  useEffect(() => {
    if (document.activeElement === document.body)
      list.current?.querySelector<HTMLElement>('[aria-selected=true]')?.focus();
  }, [checks]);
  return (
    <ListBox
      ref={list}
      className="check-list"
      aria-label="Checks"
      selectionMode="single"
      selectionBehavior="replace"
      disallowEmptySelection
      selectedKeys={selected ? [selected] : []}
      onSelectionChange={([check]) => onSelect(String(check))}
    >
      {GROUPS.filter(([, group]) => groups[group]).map(([heading, group, Icon]) => (
        <ListBoxSection key={group} id={group} className={group}>
          <Header className="section-heading">{heading}</Header>
          {groups[group]?.map(({ check, title, count }) => (
            <ListBoxItem key={check} id={check} textValue={title}>
              <Icon aria-hidden />
              <span className="check-title grow clip">{title}</span>
              {count > 0 && <span className="badge">{formatCount(count)}</span>}
            </ListBoxItem>
          ))}
        </ListBoxSection>
      ))}
    </ListBox>
  );
}
