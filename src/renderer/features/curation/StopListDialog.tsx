import { FolderOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { call } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { Button } from '../../components/Button';
import { counted } from '../../components/format';
import { useNotices } from '../../components/Notices';
import { ChangeDialog } from './ChangeDialog';
import { TextArea } from './TextArea';

export function StopListDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { attempt } = useNotices();
  const saved = useCall('stopList.read', {}).data;
  const [typed, setTyped] = useState<string>();
  if (!saved) return null;
  const text = typed ?? saved.join('\n');
  const terms = text.split('\n').filter((line) => line.trim() !== '');

  async function load(): Promise<void> {
    const [path] = (await call('files.choose', { kind: 'list' })) ?? [];
    const more = path && (await attempt('The list was not read', call('stopList.readFile', { path })));
    if (more) setTyped([...new Set([...terms, ...more])].join('\n'));
  }

  return (
    <ChangeDialog
      title="Stop list"
      verb="Save"
      work={(job) => call('stopList.write', { terms }, job)}
      onClose={onClose}
      aside={
        <Button icon={FolderOpen} onPress={() => void load()}>
          Add from a file…
        </Button>
      }
    >
      <p>
        These terms are never offered as keywords or keyphrases anywhere in this project. Other phrases with
        the same words still are: “annual report” leaves “annual rainfall”.
      </p>
      <TextArea
        label="Terms, one a line"
        hint={`${counted(terms.length, 'term')}. A saved run keeps the list that it was made with.`}
        rows={12}
        autoFocus
        value={text}
        onChange={setTyped}
      />
    </ChangeDialog>
  );
}
