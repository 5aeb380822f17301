import { useEffect, useState, type ReactNode } from 'react';
import { call } from '../../bridge/call';
import { useCommands } from '../../bridge/useCommands';
import { useJob } from '../../bridge/useJob';
import { Modal } from '../../components/Modal';
import { useNotices } from '../../components/Notices';
import { Progress } from '../../components/Progress';
import { useNews } from './news';
import { RestoreDialog, type Offer } from './RestoreDialog';
import { isMuted, SynchronisedDialog } from './SynchronisedDialog';
import './safekeeping.css';

/** Backing up, restoring, and warnings about a project's file, whether or not that project could be opened. */
export function Safekeeping(): ReactNode {
  const { attempt, tell } = useNotices();
  const [job, run] = useJob();
  const [openPath, setOpenPath] = useState<string>();
  const [offer, setOffer] = useState<Offer | null>(null);
  const [synchronised, setSynchronised] = useState<{ path: string; service: string } | null>(null);

  useEffect(
    () => window.headword.listen((event) => event.type === 'state' && setOpenPath(event.state.project?.path)),
    [],
  );

  async function offerBackups(path: string, occasion: Offer['occasion']): Promise<void> {
    const found = await attempt('The backups could not be listed', call('project.backups', { path }));
    if (found) setOffer({ path, occasion, ...found });
  }

  async function backUp(): Promise<void> {
    const making = run('Backing up', (options) => call('backups.make', {}, options));
    if (await attempt('The project was not backed up', making)) tell('The project was backed up.');
  }

  async function restore(path: string, backup: string): Promise<void> {
    setOffer(null);
    const restoring = run('Restoring', (options) => call('project.restore', { path, backup }, options));
    await attempt('The backup was not restored', restoring);
  }

  useCommands(({ name }) => {
    if (job || !openPath) return;
    if (name === 'back-up') void backUp();
    else if (name === 'restore') void offerBackups(openPath, 'asked');
  });

  useNews((news) => {
    if (news.kind === 'damaged' || news.kind === 'backup-opened') void offerBackups(news.path, news.kind);
    else if (news.kind === 'synchronised' && !isMuted(news.path)) setSynchronised(news);
    else if (news.kind === 'backup-failed') tell(`The project was not backed up. ${news.message}`);
  });

  if (job)
    return (
      <Modal title="One moment" onClose={job.cancel}>
        <Progress job={job} />
      </Modal>
    );
  if (offer)
    return (
      <RestoreDialog
        key={offer.path}
        offer={offer}
        onRestore={(backup) => void restore(offer.path, backup)}
        onClose={() => setOffer(null)}
      />
    );
  return synchronised && <SynchronisedDialog {...synchronised} onClose={() => setSynchronised(null)} />;
}
