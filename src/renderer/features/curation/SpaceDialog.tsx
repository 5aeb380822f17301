import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { CorporaHistory } from '../../../contract/curation';
import { call } from '../../bridge/call';
import { useJob } from '../../bridge/useJob';
import { Button } from '../../components/Button';
import { counted } from '../../components/format';
import { Modal } from '../../components/Modal';
import { useNotices } from '../../components/Notices';
import { Progress } from '../../components/Progress';

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

export function SpaceDialog({
  history,
  onClose,
}: {
  history: CorporaHistory;
  onClose: () => void;
}): ReactNode {
  const { changes, deletedDocuments, fileBytes } = history;
  const { attempt, tell } = useNotices();
  const client = useQueryClient();
  const [job, run] = useJob();

  async function free(): Promise<void> {
    const work = run('Freeing space', (options) => call('corpora.freeSpace', {}, options));
    const result = await attempt('The space was not freed', work);
    if (result) tell(`The project file is ${megabytes(result.freedBytes)} smaller.`);
    onClose();
    await client.invalidateQueries();
  }

  return (
    <Modal title="Free up space?" role="alertdialog" className="long-job" onClose={job?.cancel ?? onClose}>
      <div className="stack">
        <p>
          The project file takes {megabytes(fileBytes)}. It still holds{' '}
          {counted(deletedDocuments, 'deleted document')} and {counted(changes, 'change')} to corpora, so that
          they can be undone.
        </p>
        <p>
          Freeing the space removes them for good. Saved runs that used a deleted document keep their keywords
          but lose their passages, and importing a deleted or merged record brings it back.
        </p>
        {job && <Progress job={job} inline />}
      </div>
      <div className="actions" hidden={job !== null}>
        <Button autoFocus onPress={onClose}>
          Cancel
        </Button>
        <Button variant="danger" onPress={() => void free()}>
          Free up space
        </Button>
      </div>
    </Modal>
  );
}
