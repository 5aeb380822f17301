import { useState, type ReactNode } from 'react';
import type { Backup } from '../../../contract/backups';
import { Button } from '../../components/Button';
import { Choice } from '../../components/fields';
import { fileName, formatMoment } from '../../components/format';
import { Modal } from '../../components/Modal';
import { megabytes } from '../downloads/megabytes';

export interface Offer {
  path: string;
  occasion: 'asked' | 'damaged' | 'backup-opened';
  folder: string;
  backups: Backup[];
}

interface Props {
  offer: Offer;
  onRestore: (backup: string) => void;
  onClose: () => void;
}

const REASONS: Record<Backup['reason'], string> = {
  automatic: 'Automatic',
  manual: 'Made by you',
  upgrade: 'Before an upgrade',
};

export function RestoreDialog({ offer, onRestore, onClose }: Props): ReactNode {
  const { path, occasion, folder, backups } = offer;
  const [chosen, setChosen] = useState(backups.at(0)?.name);
  const isDamaged = occasion === 'damaged';
  return (
    <Modal
      title={isDamaged ? `${fileName(path)} is damaged` : 'Restore from a backup'}
      role={isDamaged ? 'alertdialog' : 'dialog'}
      className="restore-dialog"
      onClose={onClose}
    >
      {occasion === 'backup-opened' && <p>That file is a backup of {fileName(path)}.</p>}
      {chosen === undefined ? (
        <p>
          {isDamaged
            ? 'The file was left as it is, but there are no backups beside it. If it was moved here, look for its backups folder where it used to be, or for a copy among your computer’s own backups.'
            : 'This project has no backups yet. Headword makes one every hour while you work, and File ▸ Back Up Now makes one at once.'}
        </p>
      ) : (
        <>
          <p>
            The backup that you choose opens as a new project, in the same folder.{' '}
            {isDamaged ? 'The damaged file' : 'The present project'} stays as it is.
          </p>
          <div className="backup-list" role="radiogroup" aria-label="Backups">
            {backups.map(({ name, at, reason, bytes }) => (
              <Choice key={name} group="backup" checked={name === chosen} onChange={() => setChosen(name)}>
                <span>{formatMoment(at)}</span>
                <span className="muted">{REASONS[reason]}</span>
                <span className="muted number">{megabytes(bytes)}</span>
              </Choice>
            ))}
          </div>
          <p className="muted" title={folder}>
            They are kept beside the project, in {fileName(folder)}.
          </p>
        </>
      )}
      <div className="actions">
        <Button autoFocus={chosen === undefined} onPress={onClose}>
          {chosen === undefined ? 'Close' : 'Cancel'}
        </Button>
        {chosen !== undefined && (
          <Button variant="primary" onPress={() => onRestore(chosen)}>
            Restore
          </Button>
        )}
      </div>
    </Modal>
  );
}
