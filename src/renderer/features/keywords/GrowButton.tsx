import { useQueryClient } from '@tanstack/react-query';
import { Sprout } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { callQuery, useCall } from '../../bridge/queries';
import { Button } from '../../components/Button';
import { useWorkspace } from '../shell/workspace-context';
import { SettingsDialog } from '../vocabularies/SettingsDialog';

interface Props {
  /** Null is the current keywords. A function saves the run when it is needed, or gives undefined. */
  run: number | null | (() => Promise<number | undefined>);
  isDisabled: boolean;
}

/** Leads to triage, by way of a new vocabulary where the project has none. */
export function GrowButton({ run: wanted, isDisabled }: Props): ReactNode {
  const { place, show } = useWorkspace();
  const client = useQueryClient();
  const { data: vocabularies } = useCall('vocabulary.list', {});
  const [isCreating, setCreating] = useState(false);

  async function triage(): Promise<void> {
    const run = typeof wanted === 'function' ? await wanted() : wanted;
    if (run === undefined) return;
    place.go({ tab: 'grow', growing: { ...place.growing, section: 'triage', run } });
    show('vocabularies');
  }

  async function afterDialog(): Promise<void> {
    setCreating(false);
    if ((await client.fetchQuery(callQuery('vocabulary.list', {}))).length > 0) await triage();
  }

  return (
    <>
      <Button
        variant="primary"
        icon={Sprout}
        className="steady"
        isDisabled={isDisabled}
        onPress={() => (vocabularies?.length === 0 ? setCreating(true) : void triage())}
      >
        <span className="wide-only">Grow a thesaurus</span>
      </Button>
      {isCreating && <SettingsDialog onClose={() => void afterDialog()} />}
    </>
  );
}
