import { ChevronsDownUp, ListFilter, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import { IconButton } from '../../../../components/Button';
import { Select } from '../../../../components/fields';
import { Flyout } from '../../../../components/Flyout';
import { useVocabulary } from '../../vocabulary-context';
import { useDesk } from '../desk';
import { useStore } from '../store';
import type { Filter, Mode } from './outline';

const MODES: [Mode, string][] = [
  ['tree', 'Tree'],
  ['alphabetical', 'A–Z'],
  ['groups', 'Groups'],
];
const STATUSES: [Filter['status'], string][] = [
  ['current', 'All but the deprecated'],
  ['all', 'With deprecated'],
  ['candidate', 'Candidates only'],
  ['deprecated', 'Deprecated only'],
];

export function ViewBar(): ReactNode {
  const { overview } = useVocabulary();
  const { outline } = useDesk();
  const mode = useStore(outline, (state) => (state.search.trim() ? null : state.mode));
  const filter = useStore(outline, (state) => state.filter);
  const change = (part: Partial<Filter>): void => outline.show({ filter: { ...filter, ...part } });
  const scheme = overview.schemes.find(({ uri }) => uri === filter.scheme);
  const isOfConcepts = mode === 'tree' || mode === 'alphabetical';
  const chip = (name: string | undefined, cleared: Partial<Filter>): ReactNode => (
    <li className="chip">
      <span className="clip">{name}</span>
      <IconButton icon={X} label={`Remove the filter ${name}`} onPress={() => change(cleared)} />
    </li>
  );

  return (
    <>
      <div className="row">
        <ToggleButtonGroup
          className="view-modes"
          aria-label="View"
          selectedKeys={mode ? [mode] : []}
          onSelectionChange={([next]) => next && outline.show({ mode: next as Mode })}
        >
          {MODES.map(([id, name]) => (
            <ToggleButton key={id} id={id}>
              {name}
            </ToggleButton>
          ))}
        </ToggleButtonGroup>
        <div className="grow" />
        {mode === 'tree' && (
          <IconButton icon={ChevronsDownUp} label="Collapse all" onPress={() => outline.closeAll()} />
        )}
        {isOfConcepts && (
          <Flyout
            title="Filter and order"
            trigger={<IconButton icon={ListFilter} label="Filter and order" />}
          >
            <Select
              label="Scheme"
              value={filter.scheme ?? ''}
              options={[
                ['', 'All schemes'],
                ...overview.schemes.map(({ uri, label }) => [uri, label] as const),
              ]}
              onChange={(uri) => change({ scheme: uri || null })}
            />
            <Select
              label="Status"
              value={filter.status}
              options={STATUSES}
              onChange={(status) => change({ status })}
            />
            {mode === 'tree' && (
              <Select
                label="Order by"
                value={filter.order}
                options={[
                  ['label', 'Label'],
                  ['notation', 'Notation'],
                ]}
                onChange={(order) => change({ order })}
              />
            )}
          </Flyout>
        )}
      </div>
      {isOfConcepts && (scheme || filter.status !== 'current') && (
        <ul className="chips" aria-label="Filters">
          {scheme && chip(scheme.label, { scheme: null })}
          {filter.status !== 'current' && chip(new Map(STATUSES).get(filter.status), { status: 'current' })}
        </ul>
      )}
    </>
  );
}
