import { useMemo, useState, type ReactNode } from 'react';
import type { Proposal, SheetReview } from '../../../../contract/committee';
import { call, messageOf } from '../../../bridge/call';
import { useCall } from '../../../bridge/queries';
import { Button } from '../../../components/Button';
import { counted, formatMoment } from '../../../components/format';
import { Modal } from '../../../components/Modal';
import { useNotices } from '../../../components/Notices';
import { useVocabulary } from '../vocabulary-context';
import { Warnings } from '../Warnings';
import { ProposalList } from './ProposalList';

interface Props {
  file: string;
  review: SheetReview;
  onClose: () => void;
}

export function ReviewDialog({
  file,
  review: { token, sentAt, proposals, warnings },
  onClose,
}: Props): ReactNode {
  const { vocabulary, refresh } = useVocabulary();
  const { attempt, tell } = useNotices();
  const [ticked, setTicked] = useState(
    () => new Set(proposals.flatMap(({ isSuggested }, i) => (isSuggested ? i : []))),
  );
  const [isApplying, setApplying] = useState(false);
  const input = useMemo(
    () => ({ vocabulary: vocabulary.id, token, accepted: [...ticked] }),
    [vocabulary.id, token, ticked],
  );
  const {
    data: obstacles = {},
    isFetching,
    error,
  } = useCall('committee.weigh', input, { keepPrevious: true });
  const accepted = input.accepted.filter((index) => !obstacles[index]);
  const held = ticked.size - accepted.length;
  const count = (test: (proposal: Proposal) => unknown): number => proposals.filter(test).length;
  const found = [
    [count(({ kind }) => kind !== 'comment'), 'change'],
    [count(({ kind }) => kind === 'comment'), 'comment'],
  ] as const;

  async function apply(): Promise<void> {
    setApplying(true);
    const applied = await attempt(
      'The changes were not applied',
      call('committee.apply', { ...input, accepted }),
    );
    setApplying(false);
    if (!applied) return;
    onClose();
    tell(`Accepted ${counted(accepted.length, 'change')} from ${file}.`);
    await refresh();
  }

  const isEmpty = proposals.length === 0;
  return (
    <Modal title={`What ${file} asks for`} className={isEmpty ? '' : 'review-modal'} onClose={onClose}>
      <p>
        The sheet went out on {formatMoment(sentAt)}.{' '}
        {isEmpty
          ? 'It asks for nothing that the vocabulary does not already say.'
          : `It has ${found.flatMap(([n, noun]) => (n > 0 ? counted(n, noun) : [])).join(' and ')}. Tick what you accept.`}
      </p>
      <Warnings warnings={warnings} />
      {!isEmpty && (
        <ProposalList proposals={proposals} ticked={ticked} obstacles={obstacles} onChange={setTicked} />
      )}
      <div className="actions">
        <p className="warning-text" aria-live="polite">
          {error
            ? messageOf(error)
            : held > 0 && `${counted(held, 'ticked change')} cannot be made, and will be left out.`}
        </p>
        <Button autoFocus={isEmpty} onPress={onClose}>
          {isEmpty ? 'Close' : 'Cancel'}
        </Button>
        {!isEmpty && (
          <Button
            variant="primary"
            isDisabled={accepted.length === 0 || error !== null}
            isPending={isFetching || isApplying}
            onPress={() => void apply()}
          >
            Apply {counted(accepted.length, 'change')}
          </Button>
        )}
      </div>
    </Modal>
  );
}
