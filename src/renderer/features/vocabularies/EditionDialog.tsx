import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { Edition, VocabularySummary } from '../../../contract/vocabulary';
import { call } from '../../bridge/call';
import { Button } from '../../components/Button';
import { Modal } from '../../components/Modal';
import { useNotices } from '../../components/Notices';
import { useWorkspace } from '../shell/workspace-context';
import { DifferenceView, isEmptyDifference } from './DifferenceView';
import { refreshVocabularies } from './refresh';
import { Warnings } from './Warnings';

interface Props {
  vocabulary: VocabularySummary;
  edition: Edition;
  onClose: () => void;
}

export function EditionDialog({ vocabulary: { id, name }, edition, onClose }: Props): ReactNode {
  const { place } = useWorkspace();
  const { attempt, tell } = useNotices();
  const client = useQueryClient();
  const [isApplying, setApplying] = useState(false);
  const isSame = isEmptyDifference(edition.difference);

  async function apply(): Promise<void> {
    setApplying(true);
    const applied = await attempt(
      'The edition was not applied',
      call('vocabulary.applyEdition', { vocabulary: id, token: edition.token }),
    );
    await refreshVocabularies(client);
    if (applied) tell(`“${name}” is now the new edition.`);
    place.go({ id });
    onClose();
  }

  return (
    <Modal title={`A new edition of “${name}”`} className={isSame ? '' : 'wide-modal'} onClose={onClose}>
      {isSame ? (
        <p>The file says exactly what the vocabulary does, so there is nothing to apply.</p>
      ) : (
        <>
          <p>
            The vocabulary will become what the file says, so your own edits are among what is removed. You
            can undo this afterwards.
          </p>
          <Warnings warnings={edition.warnings} />
          <DifferenceView difference={edition.difference} />
        </>
      )}
      <div className="actions">
        <Button autoFocus onPress={onClose}>
          {isSame ? 'Close' : 'Cancel'}
        </Button>
        {!isSame && (
          <Button variant="primary" isDisabled={isApplying} onPress={() => void apply()}>
            Apply the edition
          </Button>
        )}
      </div>
    </Modal>
  );
}
