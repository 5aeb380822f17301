import { useState, type ReactNode } from 'react';
import type { ResourceName } from '../../../../../contract/vocabulary';
import { Button } from '../../../../components/Button';
import { Choice, Select, TextField } from '../../../../components/fields';
import { SharingTable } from '../../usage/SharingTable';
import { heirsFrom, useSharing } from '../../usage/useSharing';
import { useVocabulary } from '../../vocabulary-context';
import { urisOf } from '../commands';
import { useDesk } from '../desk';
import { moveEdit } from '../list/mover';
import type { Row } from '../list/sources';
import { called } from '../marks';
import { EditDialog } from './EditDialog';
import { Picked } from './Picked';

export function MoveDialog({ rows }: { rows: Row[] }): ReactNode {
  const [target, setTarget] = useState<ResourceName[] | 'top'>([]);
  const to = target === 'top' ? null : target.at(0)?.uri;
  return (
    <EditDialog
      title={`Move ${called(rows)}`}
      about="Narrower concepts move along too."
      verb="Move"
      edit={to === undefined ? null : moveEdit({ rows, adds: false }, to)}
      then={() => rows[0].uri}
    >
      <Picked label="Move under" value={target === 'top' ? [] : target} except={rows} onChange={setTarget} />
      <Choice checked={target === 'top'} onChange={(isTop) => setTarget(isTop ? 'top' : [])}>
        Move to the top level
      </Choice>
    </EditDialog>
  );
}

export function ParentDialog({ rows }: { rows: Row[] }): ReactNode {
  const [parent, setParent] = useState<ResourceName[]>([]);
  return (
    <EditDialog
      title={`Add a broader concept to ${called(rows)}`}
      about="A concept can stand under several others. Its present broader concepts are kept."
      verb="Add"
      edit={parent.length > 0 ? moveEdit({ rows, adds: true }, parent[0].uri) : null}
    >
      <Picked label="Broader concept" value={parent} except={rows} onChange={setParent} />
    </EditDialog>
  );
}

/** More than this are not offered in a list. */
const MOST_OFFERED = 50;

export function MergeDialog({ rows }: { rows: Row[] }): ReactNode {
  const isAmongThem = rows.length > 1 && rows.length <= MOST_OFFERED;
  const [kept, setKept] = useState(isAmongThem ? rows[0].uri : '');
  const [other, setOther] = useState<ResourceName[]>([]);
  const into = kept || other.at(0)?.uri;
  return (
    <EditDialog
      title={`Merge ${called(rows)}`}
      about="The concept that is kept takes the labels, notes and links. The rest are deprecated, with it as their successor."
      verb="Merge"
      edit={into ? { type: 'merge', into, concepts: urisOf(rows).filter((uri) => uri !== into) } : null}
      then={() => into}
    >
      {isAmongThem && (
        <Select
          label="Keep"
          value={kept}
          options={[...rows.map(({ uri, label }) => [uri, label] as const), ['', 'Another concept']]}
          onChange={setKept}
        />
      )}
      {!kept && (
        <Picked label="Merge into" value={other} except={rows.length === 1 ? rows : []} onChange={setOther} />
      )}
    </EditDialog>
  );
}

export function DeprecateDialog({ rows }: { rows: Row[] }): ReactNode {
  const { language } = useVocabulary();
  const [successors, setSuccessors] = useState<ResourceName[]>([]);
  const [text, setText] = useState('');
  const sharing = useSharing(
    { type: 'deprecate', concepts: urisOf(rows), successors: urisOf(successors) },
    successors.length > 1 ? heirsFrom(successors) : [],
  );
  return (
    <EditDialog
      title={`Deprecate ${called(rows)}`}
      about="A deprecated concept keeps its URI, labels and notes, and leaves the hierarchy. Its narrower concepts go to its one successor or, failing that, up to its parents."
      verb="Deprecate"
      edit={sharing.edit && { ...sharing.edit, reason: { text, language } }}
      isWaiting
    >
      <Picked
        label="Replaced by (optional)"
        takesSeveral
        value={successors}
        except={rows}
        onChange={setSuccessors}
      />
      <TextField
        label="Reason (optional)"
        placeholder="Kept as a history note"
        value={text}
        onChange={setText}
      />
      <SharingTable sharing={sharing} />
    </EditDialog>
  );
}

export function DeleteDialog({ rows }: { rows: Row[] }): ReactNode {
  const { frame } = useDesk();
  const canDeprecate = rows.every(({ kind, status }) => kind === 'concept' && status !== 'deprecated');
  const about = rows.some(({ kind }) => kind === 'concept')
    ? 'Narrower concepts are not deleted: they move up. If others may already use a concept’s URI, deprecate it instead.'
    : 'The concepts that it holds are not deleted.';
  return (
    <EditDialog
      title={`Delete ${called(rows)}?`}
      about={`${about} This can be undone.`}
      verb="Delete"
      isDangerous
      edit={{ type: 'delete', resources: urisOf(rows) }}
      instead={({ documents }) =>
        documents &&
        canDeprecate && (
          <>
            <p className="grow warning-text">
              Deprecating keeps the documents’ subject, or gives them another.
            </p>
            <Button onPress={() => frame.set({ dialog: { kind: 'deprecate', rows } })}>
              Deprecate instead…
            </Button>
          </>
        )
      }
    />
  );
}
