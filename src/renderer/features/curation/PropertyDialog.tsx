import { useState, type ReactNode } from 'react';
import type { DocumentEdit } from '../../../contract/curation';
import { call } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { TextField } from '../../components/fields';
import { languageName } from '../../components/format';
import { ChangeDialog } from './ChangeDialog';
import type { EditDialogProps } from './FieldDialog';

const PROPERTIES = {
  title: {
    label: 'Title',
    hint: undefined,
    edit: (title: string): DocumentEdit => ({ kind: 'title', title }),
  },
  date: {
    label: 'Date',
    hint: 'Such as 2019, 2019-03 or 7 March 2019. Leave it empty to remove the date.',
    edit: (date: string): DocumentEdit => ({ kind: 'date', date }),
  },
  language: {
    label: 'Language',
    hint: 'A name or a tag, such as French or fr. The text is analysed again in that language.',
    edit: (language: string): DocumentEdit => ({ kind: 'language', language }),
  },
};
export type Property = keyof typeof PROPERTIES;

/** Sets something that every document has. For one document, it starts from what that has now. */
export function PropertyDialog({
  property,
  chosen,
  subject,
  ...ending
}: EditDialogProps & { property: Property }): ReactNode {
  const { label, hint, edit } = PROPERTIES[property];
  const only = chosen.numbers?.length === 1 ? { number: chosen.numbers[0] } : null;
  const document = useCall('documents.read', only).data;
  const [typed, setTyped] = useState<string>();
  const current =
    document && (property === 'language' ? languageName(document.language) : document[property]);
  const value = typed ?? current ?? '';
  const isEmpty = value.trim() === '';
  const isReady = (!only || document) && !(isEmpty && property === 'language');
  return (
    <ChangeDialog
      title={`Set the ${property} of ${subject}`}
      verb={isEmpty && property !== 'language' ? `Remove the ${property}` : 'Apply'}
      work={isReady ? (job) => call('documents.edit', { ...chosen, edit: edit(value) }, job) : null}
      {...ending}
    >
      <TextField label={label} hint={hint} autoFocus value={value} onChange={setTyped} />
    </ChangeDialog>
  );
}
