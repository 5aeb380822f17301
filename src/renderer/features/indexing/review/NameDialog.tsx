import { useState, type ReactNode } from 'react';
import { TextField } from '../../../components/fields';
import { FormDialog } from './FormDialog';

interface Props {
  title: string;
  hint?: string;
  name: string;
  onSave: (name: string) => Promise<unknown>;
  onClose: () => void;
}

export function NameDialog({ title, hint, name, onSave, onClose }: Props): ReactNode {
  const [text, setText] = useState(name);
  return (
    <FormDialog title={title} action="Save" onSubmit={() => onSave(text)} onClose={onClose}>
      <TextField label="Name" hint={hint} autoFocus value={text} onChange={setText} />
    </FormDialog>
  );
}
