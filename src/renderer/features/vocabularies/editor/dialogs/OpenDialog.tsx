import type { ComponentType, ReactNode } from 'react';
import { ShareOutDialog } from '../../usage/ShareOutDialog';
import type { Row } from '../list/sources';
import { CollectionDialog, NoteDialog, ReplaceDialog, SchemeDialog } from './BulkDialogs';
import { SplitDialog } from './SplitDialog';
import { DeleteDialog, DeprecateDialog, MergeDialog, MoveDialog, ParentDialog } from './StructureDialogs';

export type DialogKind =
  | 'move'
  | 'parent'
  | 'merge'
  | 'split'
  | 'deprecate'
  | 'share-out'
  | 'delete'
  | 'scheme'
  | 'collection'
  | 'note'
  | 'replace';

export interface OpenDialog {
  kind: DialogKind;
  rows: Row[];
}

const DIALOGS: Record<DialogKind, ComponentType<{ rows: Row[] }>> = {
  move: MoveDialog,
  parent: ParentDialog,
  merge: MergeDialog,
  split: SplitDialog,
  deprecate: DeprecateDialog,
  'share-out': ShareOutDialog,
  delete: DeleteDialog,
  scheme: SchemeDialog,
  collection: CollectionDialog,
  note: NoteDialog,
  replace: ReplaceDialog,
};

export function OpenDialogView({ kind, rows }: OpenDialog): ReactNode {
  const View = DIALOGS[kind];
  return <View rows={rows} />;
}
