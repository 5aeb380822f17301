import { Download } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { DocumentSet } from '../../../contract/documents';
import type { SelectionSource } from '../../../contract/selection';
import { call, save } from '../../bridge/call';
import { useCommands } from '../../bridge/useCommands';
import { Button } from '../../components/Button';
import { fileName } from '../../components/format';
import { useNotices } from '../../components/Notices';

export function ExportButton({
  source,
  target,
}: {
  source: SelectionSource | null;
  target: DocumentSet;
}): ReactNode {
  const { attempt, tell } = useNotices();
  const allowed = source !== null;

  async function exportCsv(): Promise<void> {
    if (!source) return;
    const subject = target.where.map(({ value }) => value).join(' ') || target.corpus;
    const suggestedName = `${subject.slice(0, 50)} keywords`;
    const dialog = {
      title: 'Export the keywords',
      suggestedName,
      type: { name: 'CSV', extensions: ['csv'] },
    };
    const saved = await attempt(
      'The keywords were not exported',
      save('selection.export', { source }, dialog),
    );
    if (saved) tell(`Exported to ${fileName(saved.path)}.`);
  }

  useCommands((command) => command.name === 'export' && void exportCsv());
  useEffect(() => {
    if (!allowed) return;
    void call('shell.allowExport', { allowed: true });
    return () => void call('shell.allowExport', { allowed: false });
  }, [allowed]);

  return (
    <Button icon={Download} className="steady" isDisabled={!allowed} onPress={() => void exportCsv()}>
      <span className="wide-only">Export CSV…</span>
    </Button>
  );
}
