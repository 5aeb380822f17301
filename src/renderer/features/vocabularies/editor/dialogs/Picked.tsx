import { X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { ResourceName } from '../../../../../contract/vocabulary';
import { Button } from '../../../../components/Button';
import { ConceptPicker } from '../../ConceptPicker';
import { urisOf } from '../commands';

interface Props extends Pick<ComponentProps<typeof ConceptPicker>, 'label' | 'kinds'> {
  value: ResourceName[];
  except?: ResourceName[];
  takesSeveral?: boolean;
  onChange: (value: ResourceName[]) => void;
}

/** A picker beside what has been picked with it. */
export function Picked({ label, kinds, value, except = [], takesSeveral, onChange }: Props): ReactNode {
  return (
    <div className="field">
      <span>{label}</span>
      <div className="picked">
        <ConceptPicker
          label={label}
          placeholder={value.length > 0 ? 'Find another' : `Find a ${kinds?.[0] ?? 'concept'}`}
          autoFocus
          kinds={kinds}
          except={urisOf([...except, ...value])}
          onPick={(hit) => onChange(takesSeveral ? [...value, hit] : [hit])}
        />
        <ul className="chips" aria-label="Picked">
          {value.map((picked) => (
            <li key={picked.uri} className="chip">
              <bdi className="clip">{picked.label}</bdi>
              <Button
                variant="quiet"
                className="icon-only"
                icon={X}
                aria-label={`Remove ${picked.label}`}
                onPress={() => onChange(value.filter((other) => other !== picked))}
              />
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
