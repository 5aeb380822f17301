import { Fingerprint, Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../components/Button';
import { Choice, Select } from '../../components/fields';
import { EmptyState } from '../../components/States';
import { useWorkspace } from '../shell/workspace-context';
import { Fetched } from '../../components/Fetched';
import { FingerprintView } from './FingerprintView';
import { SetPicker } from './SetPicker';
import { LETTERS } from './sides';
import { useBasis } from './useBasis';

export function FingerprintsTab(): ReactNode {
  const { corpora, draft, comparing, show } = useWorkspace();
  const [choices, change] = comparing;
  const bases = useBasis();
  const [picking, setPicking] = useState<number | null>(null);
  if (!draft.settings) {
    return (
      <EmptyState
        icon={Fingerprint}
        title="A fingerprint shows what some documents are about"
        actions={<Button onPress={() => show('corpora')}>Go to Corpora</Button>}
      >
        Import some documents. Any set of them, such as one author’s, can then be profiled over keywords or a
        vocabulary.
      </EmptyState>
    );
  }
  if (!bases) return null;

  const { options, chosen } = bases;
  const kept = choices.sets.filter(({ corpus }) => corpora.some(({ name }) => name === corpus));
  const sets = kept.length > 0 ? kept : [draft.settings.target];
  const isAlone = sets.length === 1;
  function addSecond(): void {
    change({ sets: [sets[0], { corpus: sets[0].corpus, where: [] }] });
    setPicking(1);
  }
  return (
    <>
      <div className="toolbar secondary">
        {sets.map((set, side) => (
          <SetPicker
            key={side}
            letter={LETTERS[side]}
            set={set}
            opening={{ isOpen: picking === side, onOpenChange: (isOpen) => setPicking(isOpen ? side : null) }}
            onChange={(next) => change({ sets: sets.with(side, next) })}
          />
        ))}
        {/* One button for both, so that it keeps the focus. */}
        <Button icon={isAlone ? Plus : X} onPress={isAlone ? addSecond : () => change({ sets: [sets[0]] })}>
          {isAlone ? 'Compare with…' : 'Remove B'}
        </Button>
        <span className="muted">over</span>
        <Select
          label="Terms to profile over"
          hideLabel
          value={chosen.id}
          options={options.map(({ id, name }) => [id, name])}
          onChange={(basis) => change({ basis })}
        />
        {'vocabulary' in chosen.basis && (
          <Choice checked={choices.topConcepts} onChange={(topConcepts) => change({ topConcepts })}>
            Top concepts
          </Choice>
        )}
      </div>
      <Fetched
        name="fingerprints.make"
        input={{ basis: chosen.basis, sets }}
        title="Making the fingerprint"
        failure="No fingerprint was made"
      >
        {(fingerprints) => <FingerprintView fingerprints={fingerprints} over={chosen} sets={sets} />}
      </Fetched>
    </>
  );
}
