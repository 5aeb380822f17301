import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ChosenDocuments } from '../../../contract/curation';
import { call } from '../../bridge/call';
import { ActionMenu } from '../../components/ActionMenu';
import { Button } from '../../components/Button';
import { counted } from '../../components/format';
import { ConfirmDelete } from '../../components/Modal';
import { useDocumentCount } from '../../components/useDocumentCount';
import { FieldDialog } from './FieldDialog';
import { PropertyDialog, type Property } from './PropertyDialog';
import { useChanges } from './useChanges';

type Dialog = 'field' | 'delete' | Property;

/** A menu that edits or deletes the numbered documents or, where `numbers` is null, the whole set. */
export function DocumentActions({
  set,
  numbers,
  onDone,
}: ChosenDocuments & { onDone: () => void }): ReactNode {
  const { make, progress } = useChanges();
  const total = useDocumentCount(set);
  const count = numbers?.length ?? total ?? 0;
  // The list behind may move while a dialog is open, so the dialog keeps the documents that it was opened for.
  const [open, setOpen] = useState<{ dialog: Dialog; chosen: ChosenDocuments; subject: string } | null>(null);
  const onClose = (): void => setOpen(null);

  const subject = `${numbers || count < 2 ? '' : 'all '}${counted(count, 'document')}`;
  const opening = (dialog: Dialog) => (): void => setOpen({ dialog, chosen: { set, numbers }, subject });
  const remove = (chosen: ChosenDocuments): void =>
    void make((job) => call('documents.delete', chosen, job), onDone);
  const edits = [
    { label: 'Edit a field, keywords or subjects…', run: opening('field') },
    ...(numbers?.length === 1 ? [{ label: 'Set the title…', run: opening('title') }] : []),
    { label: 'Set the date…', run: opening('date') },
    { label: 'Set the language…', run: opening('language') },
  ];

  function dialogOf({ dialog, ...about }: NonNullable<typeof open>): ReactNode {
    const props = { ...about, onMade: onDone, onClose };
    if (dialog === 'field') return <FieldDialog {...props} />;
    if (dialog !== 'delete') return <PropertyDialog property={dialog} {...props} />;
    return (
      <ConfirmDelete
        title={`Delete ${about.subject}?`}
        onClose={onClose}
        onConfirm={() => remove(about.chosen)}
      >
        The files that you imported are not touched. You can undo this until you choose “Free up space”.
      </ConfirmDelete>
    );
  }

  return (
    <>
      <ActionMenu
        label="Edit documents"
        placement="bottom end"
        sections={[edits, [{ label: `Delete ${subject}…`, run: opening('delete') }]]}
        trigger={
          <Button icon={Pencil} className="nowrap" isDisabled={count === 0}>
            Edit {subject}
          </Button>
        }
      />
      {open && dialogOf(open)}
      {progress}
    </>
  );
}
