import { X } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import type { ExclusionRow } from '../../../../contract/concept-usage';
import type { VocabularySummary } from '../../../../contract/vocabulary';
import { useCall } from '../../../bridge/queries';
import { Button, IconButton } from '../../../components/Button';
import { Choice, Select } from '../../../components/fields';
import { counted, formatCount } from '../../../components/format';
import { Modal } from '../../../components/Modal';
import { ConceptPickerIn } from '../ConceptPicker';
import { Refusal } from '../editor/form/Field';
import { useExcluding } from './useExcluding';
import './usage.css';

const KINDS = {
  concept: 'Concept',
  branch: 'Branch',
  scheme: 'Scheme',
  collection: 'Collection',
  type: 'Type',
};

const keyOf = ({ by, uri }: ExclusionRow): string => `${by} ${uri}`;

interface Props {
  vocabulary: Pick<VocabularySummary, 'id' | 'name' | 'language'>;
  onClose: () => void;
}

export function ExclusionsDialog({ vocabulary, onClose }: Props): ReactNode {
  const { id, name, language } = vocabulary;
  const { data, error } = useCall('exclusions.list', { vocabulary: id, language });
  const change = useExcluding(id, language);
  const [takesBranch, setTakesBranch] = useState(false);
  const [groupKey, setGroupKey] = useState('');
  const form = useRef<HTMLDivElement>(null);
  const group = data?.offered.find((row) => keyOf(row) === groupKey);

  function press(action: 'add' | 'remove', row: ExclusionRow): void {
    // The button that was pressed may go.
    form.current?.querySelector('input')?.focus();
    void change(action, row);
  }

  return (
    <Modal title={`Never suggest, in “${name}”`} className="wide-modal exclusions" onClose={onClose}>
      <p className="muted">
        Leave out concepts that are not subjects, such as a thesaurus’s own categories. A person can still
        give them to a document, and subjects already given stay.
      </p>
      <div ref={form} className="exclusion-form">
        <ConceptPickerIn
          vocabulary={id}
          language={language}
          label="Concept to leave out"
          placeholder="Find a concept to leave out"
          autoFocus
          onPick={({ uri }) => change('add', { by: takesBranch ? 'branch' : 'concept', uri })}
        />
        <Choice checked={takesBranch} onChange={setTakesBranch}>
          With its narrower concepts
        </Choice>
        {data && data.offered.length > 0 && (
          <>
            <Select
              label="Group to leave out"
              hideLabel
              value={group ? groupKey : ''}
              options={[
                ['', 'Or choose a type, scheme or collection'],
                ...data.offered.map((row): [string, string] => [
                  keyOf(row),
                  `${KINDS[row.by]}: ${row.label} (${counted(row.concepts, 'concept')})`,
                ]),
              ]}
              onChange={setGroupKey}
            />
            <Button isDisabled={!group} onPress={() => group && press('add', group)}>
              Leave out this group
            </Button>
          </>
        )}
      </div>
      <Refusal>{error?.message}</Refusal>
      {data && data.rows.length > 0 && (
        <div className="plain-table">
          <table aria-label="Left out">
            <tbody>
              {data.rows.map((row) => (
                <tr key={keyOf(row)}>
                  <td className="muted">{KINDS[row.by]}</td>
                  <td className="wide clip" title={row.uri}>
                    <bdi>{row.label}</bdi>
                  </td>
                  <td className="number">{counted(row.concepts, 'concept')}</td>
                  <td>
                    <IconButton
                      icon={X}
                      label={`Suggest ${row.label} again`}
                      onPress={() => press('remove', row)}
                    />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      <div className="actions">
        <p className="grow muted" aria-live="polite">
          {data &&
            (data.excluded > 0
              ? `Left out: ${formatCount(data.excluded)} of ${counted(data.concepts, 'concept')}.`
              : 'Every concept can be suggested.')}
        </p>
        <Button variant="primary" onPress={onClose}>
          Close
        </Button>
      </div>
    </Modal>
  );
}
