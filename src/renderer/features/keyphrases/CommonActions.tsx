import { useQueryClient } from '@tanstack/react-query';
import { Tags } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { CommonPhrase, KeyphraseRun } from '../../../contract/keyphrases';
import type { SelectionSettings } from '../../../contract/selection';
import { call } from '../../bridge/call';
import { Button } from '../../components/Button';
import { WholeNumber } from '../../components/fields';
import { useNotices } from '../../components/Notices';
import { GrowButton } from '../keywords/GrowButton';
import { useWorkspace } from '../shell/workspace-context';

const FIRST_TAKEN = 100;

/** Sends a run's commonest phrases on: to a selection as its candidates, or to triage. */
export function CommonActions({ run, phrases }: { run: KeyphraseRun; phrases: CommonPhrase[] }): ReactNode {
  const { draft, show } = useWorkspace();
  const client = useQueryClient();
  const { attempt, tell } = useNotices();
  const [wanted, setWanted] = useState(FIRST_TAKEN);
  const most = Math.min(wanted, phrases.length);

  async function asCandidates(): Promise<
    Pick<SelectionSettings, 'target' | 'candidates' | 'sources' | 'minDf'>
  > {
    const { id } = await call('keyphrases.list', { run: run.id, most });
    await client.invalidateQueries({ queryKey: ['lists.list'] });
    return { target: run.set, candidates: { id }, sources: [], minDf: 1 };
  }

  async function select(): Promise<void> {
    draft.change(await asCandidates());
    show('keywords');
    tell('These keywords are chosen from the common keyphrases. To use other candidates, open Settings.');
  }

  /** Triage works through a run, which gives each term its passages. This one takes all its candidates. */
  async function saveRun(): Promise<number> {
    const settings = { ...(await asCandidates()), method: 'rf' as const, k: most };
    const { id } = await call('runs.save', { name: `Common keyphrases of ${run.set.corpus}`, settings });
    await client.invalidateQueries({ queryKey: ['runs.list'], refetchType: 'all' });
    const taken = (await call('runs.open', { id })).selection.keywords.length;
    if (taken < most)
      tell(
        `Triage has ${taken} terms for these ${most} keyphrases. It merges variants, and leaves out what it cannot count as a term.`,
      );
    return id;
  }

  return (
    <div className="stack common-actions">
      <div className="row">
        Use the first
        <WholeNumber
          label="How many keyphrases to take"
          maxValue={Math.max(1, phrases.length)}
          value={most || null}
          onChange={(next) => setWanted(next ?? wanted)}
        />
        as candidates, to
      </div>
      <div className="row">
        <Button
          icon={Tags}
          isDisabled={most === 0}
          onPress={() => void attempt('The list was not made', select())}
        >
          Select keywords
        </Button>
        <GrowButton
          run={() => attempt('The keyphrases were not sent to triage', saveRun())}
          isDisabled={most === 0}
        />
      </div>
    </div>
  );
}
