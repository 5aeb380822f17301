import { useQueryClient } from '@tanstack/react-query';
import { Sprout } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { callQuery, useCall } from '../../bridge/queries';
import { Button } from '../../components/Button';
import { useWorkspace } from '../shell/workspace-context';
import { SettingsDialog } from '../vocabularies/SettingsDialog';

/** Leads to triage, by way of a new vocabulary where the project has none. */
export function GrowButton({ run, isDisabled }: { run: number | null; isDisabled: boolean }): ReactNode {
  const { place, show } = useWorkspace();
  const client = useQueryClient();
  const { data: vocabularies } = useCall('vocabulary.list', {});
  const [isCreating, setCreating] = useState(false);

  function triage(): void {
    place.go({ tab: 'grow', growing: { ...place.growing, section: 'triage', run } });
    show('vocabularies');
  }

  async function afterDialog(): Promise<void> {
    setCreating(false);
    if ((await client.fetchQuery(callQuery('vocabulary.list', {}))).length > 0) triage();
  }

  return (
    <>
      <Button
        variant="primary"
        icon={Sprout}
        className="steady"
        isDisabled={isDisabled}
        onPress={() => (vocabularies?.length === 0 ? setCreating(true) : triage())}
      >
        <span className="wide-only">Grow a thesaurus</span>
      </Button>
      {isCreating && <SettingsDialog onClose={() => void afterDialog()} />}
    </>
  );
}
