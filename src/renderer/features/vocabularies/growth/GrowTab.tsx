import { useState, type ComponentType, type ReactNode } from 'react';
import { Button } from '../../../components/Button';
import { LackingSection } from '../usage/LackingSection';
import { DecisionsSection } from './DecisionsSection';
import type { GrowSection } from './growing';
import { MappingsSection } from './MappingsSection';
import { RelationsSection } from './RelationsSection';
import { ControlsPlace } from './SectionControls';
import { GapsSection, TriageSection } from './SelectionSections';
import { useGrowing } from './useGrowing';
import { WarrantSection } from './WarrantSection';
import './growth.css';

const SECTIONS: [id: GrowSection, name: string, View: ComponentType][] = [
  ['triage', 'Triage', TriageSection],
  ['gaps', 'Gaps', GapsSection],
  ['lacking', 'From indexing', LackingSection],
  ['relations', 'Relations', RelationsSection],
  ['mappings', 'Mappings', MappingsSection],
  ['warrant', 'Warrant', WarrantSection],
  ['decisions', 'Decisions', DecisionsSection],
];

export function GrowTab(): ReactNode {
  const [{ section }, change] = useGrowing();
  const [controls, setControls] = useState<HTMLElement | null>(null);
  return (
    <ControlsPlace value={controls}>
      <div className="toolbar secondary grow-bar">
        <nav aria-label="Ways to grow the vocabulary">
          {SECTIONS.map(([id, name]) => (
            <Button
              key={id}
              variant="quiet"
              aria-current={id === section}
              onPress={() => change({ section: id })}
            >
              {name}
            </Button>
          ))}
        </nav>
        <div ref={setControls} className="row grow" />
      </div>
      {SECTIONS.map(([id, , View]) => id === section && <View key={id} />)}
    </ControlsPlace>
  );
}
