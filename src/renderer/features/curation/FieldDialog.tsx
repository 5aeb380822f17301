import { useState, type ReactNode } from 'react';
import type { ChosenDocuments, DocumentEdit } from '../../../contract/curation';
import { call } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { Select, TextField } from '../../components/fields';
import { ChangeDialog } from './ChangeDialog';

const ACTIONS = [
  ['add', 'Add values'],
  ['set', 'Set its values, in place of any that it has'],
  ['replace', 'Replace one value with another'],
  ['remove', 'Remove values'],
  ['rename', 'Rename the field'],
  ['clear', 'Remove the field'],
] as const;
type Action = (typeof ACTIONS)[number][0];

const NOT_EDITED_HERE = ['id', 'language', 'year', 'date'];

export interface EditDialogProps {
  chosen: ChosenDocuments;
  /** Such as “3 documents”. */
  subject: string;
  onMade: () => void;
  onClose: () => void;
}

/** Null while something is missing. `other` is a new value or a new name. */
function editOf(kind: Action, field: string, value: string, other: string): DocumentEdit | null {
  if (!field) return null;
  if (kind === 'clear') return { kind: 'set', field, values: [] };
  if (kind === 'rename') return other ? { kind, field, to: other } : null;
  if (kind === 'replace') return value && other ? { kind, field, value, by: other } : null;
  const values = value.split(';').filter((part) => part.trim() !== '');
  // A stored value may hold a semicolon itself.
  if (kind === 'remove' && values.length > 1) values.push(value);
  return values.length > 0 ? { kind, field, values } : null;
}

export function FieldDialog({ chosen, subject, ...ending }: EditDialogProps): ReactNode {
  const fields = useCall('corpora.fields', { corpus: chosen.set.corpus }).data ?? [];
  const [field, setField] = useState('');
  const [action, setAction] = useState<Action>('add');
  const [value, setValue] = useState('');
  const [other, setOther] = useState('');

  const names = [...new Set(['keywords', 'subjects', ...fields.map(({ name }) => name)])].filter(
    (name) => !NOT_EDITED_HERE.includes(name),
  );
  const known = fields.find(({ name }) => name.toLowerCase() === field.trim().toLowerCase());
  const values = known?.values.map(({ value }) => value) ?? [];
  const edit = editOf(action, known?.name ?? field.trim(), value.trim(), other.trim());
  return (
    <ChangeDialog
      title={`Edit a field of ${subject}`}
      verb="Apply"
      work={edit && ((job) => call('documents.edit', { ...chosen, edit }, job))}
      {...ending}
    >
      <TextField
        label="Field"
        hint="Choose a field, or type a new name."
        autoFocus
        options={names}
        value={field}
        onChange={setField}
      />
      <Select label="Change" value={action} options={ACTIONS} onChange={setAction} />
      {(action === 'add' || action === 'set' || action === 'remove') && (
        <TextField
          label="Values"
          hint="Put a semicolon between values."
          options={values}
          value={value}
          onChange={setValue}
        />
      )}
      {action === 'replace' && (
        <>
          <TextField label="Old value" options={values} value={value} onChange={setValue} />
          <TextField label="New value" options={values} value={other} onChange={setOther} />
        </>
      )}
      {action === 'rename' && (
        <TextField
          label="New name"
          hint="If a field has this name already, the two are joined."
          options={names}
          value={other}
          onChange={setOther}
        />
      )}
    </ChangeDialog>
  );
}
