import { Copy, Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ResourceDetail, Status } from '../../../../../contract/vocabulary';
import { Button, IconButton } from '../../../../components/Button';
import { Choice, Select } from '../../../../components/fields';
import { useNotices } from '../../../../components/Notices';
import { ActionMenu } from '../../../../components/ActionMenu';
import { actionsFor } from '../actions';
import { copyText } from '../../../../components/copy-text';
import { useDesk } from '../desk';
import type { Row } from '../list/sources';
import { KindIcon } from '../marks';
import { useStore } from '../store';
import { Refusal, useRefusal } from './Field';
import { useSave } from './useSave';

const STATUSES: [Status, string][] = [
  ['candidate', 'Candidate'],
  ['approved', 'Approved'],
  ['deprecated', 'Deprecated'],
];

export function ResourceHeader({
  resource,
  children,
}: {
  resource: ResourceDetail;
  children: ReactNode;
}): ReactNode {
  const { uri, label, kind, status, ordered } = resource;
  const desk = useDesk();
  const { tell } = useNotices();
  const save = useSave();
  const [refusal, attempt] = useRefusal();
  const listed = useStore(desk.outline, ({ chosen }) => chosen.get(uri));
  const rows: Row[] = [{ path: [uri], ...listed, uri, label, kind, status }];

  function setStatus(next: Status): void {
    if (next === 'deprecated') desk.frame.set({ dialog: { kind: 'deprecate', rows } });
    else void attempt(save([{ type: 'set-status', concepts: [uri], status: next }]));
  }

  function copyUri(): void {
    copyText(uri);
    tell('The URI is copied.');
  }

  return (
    <header className="detail-header">
      <div className="grow">
        <div className="row">
          <KindIcon kind={kind} />
          <h2 className="clip" title={label}>
            <bdi>{label}</bdi>
          </h2>
          {kind !== 'concept' && <span className="badge">{kind}</span>}
        </div>
        <div className="row uri">
          <small className="clip" title={uri}>
            {uri}
          </small>
          <IconButton icon={Copy} label="Copy the URI" onPress={copyUri} />
        </div>
        <Refusal>{refusal}</Refusal>
      </div>
      {kind === 'concept' && (
        <Select label="Status" hideLabel value={status} options={STATUSES} onChange={setStatus} />
      )}
      {kind === 'collection' && (
        <Choice
          checked={ordered}
          onChange={(ordered) => void attempt(save([{ type: 'set-ordered', collection: uri, ordered }]))}
        >
          Ordered
        </Choice>
      )}
      {children}
      <ActionMenu
        label="Actions"
        placement="bottom end"
        sections={actionsFor(rows, desk)}
        trigger={<Button icon={Ellipsis} aria-label="Actions" />}
      />
    </header>
  );
}
