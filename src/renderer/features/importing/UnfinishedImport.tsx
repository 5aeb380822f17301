import { CirclePause, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { call } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { Button, IconButton } from '../../components/Button';
import { fileName } from '../../components/format';
import { useWorkspace } from '../shell/workspace-context';

/** Offers to go on with an import that stopped before the project was last closed. */
export function UnfinishedImport(): ReactNode {
  const { importer } = useWorkspace();
  const { data: request, refetch, isFetching } = useCall('import.unfinished', {}, { isFleeting: true });
  if (!request || isFetching) return null;
  return (
    <section className="import-report troubled" aria-label="Unfinished import">
      <div className="row">
        <CirclePause aria-hidden />
        <p className="grow clip" title={request.paths.join('\n')}>
          The import of {request.paths.map(fileName).slice(0, 3).join(', ')} into “{request.corpus}” did not
          finish.
        </p>
        <Button onPress={() => importer.start({ ...request, resume: true })}>Resume</Button>
        <IconButton
          icon={X}
          label="Leave it unfinished"
          onPress={() => void call('import.forget', {}).then(() => refetch())}
        />
      </div>
    </section>
  );
}
