import { FileDiff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SheetReview } from '../../../../contract/committee';
import { call, isCancelled, messageOf } from '../../../bridge/call';
import { useJob } from '../../../bridge/useJob';
import { Button } from '../../../components/Button';
import { Select } from '../../../components/fields';
import { fileName } from '../../../components/format';
import { Progress } from '../../../components/Progress';
import { LEGACY_ENCODINGS } from '../../importing/encodings';
import { useVocabulary } from '../vocabulary-context';
import { ReviewDialog } from './ReviewDialog';

export function ReadBack(): ReactNode {
  const { vocabulary } = useVocabulary();
  const [job, run] = useJob();
  const [returned, setReturned] = useState<{ file: string; review: SheetReview } | null>(null);
  const [refusal, setRefusal] = useState<{ path: string; message: string } | null>(null);
  const [encoding, setEncoding] = useState<string>(LEGACY_ENCODINGS[0][0]);

  async function read(path: string, encoding?: string): Promise<void> {
    setRefusal(null);
    try {
      const input = { vocabulary: vocabulary.id, path, encoding };
      const review = await run('Reading the sheet', (options) => call('committee.read', input, options));
      setReturned({ file: fileName(path), review });
    } catch (error) {
      if (!isCancelled(error)) setRefusal({ path, message: messageOf(error) });
    }
  }

  async function choose(): Promise<void> {
    if (job) return;
    const [path] = (await call('files.choose', { kind: 'sheet' })) ?? [];
    if (path) await read(path);
  }

  return (
    <div className="stack">
      <p className="muted">
        When a copy comes back, you accept or refuse each change in it. What you edited in the meantime stays,
        and a missing row deletes nothing.
      </p>
      <div className="row">
        <Button icon={FileDiff} onPress={() => void choose()}>
          Read a sheet back…
        </Button>
      </div>
      {job && <Progress job={job} inline />}
      {refusal && (
        <div className="stack sheet-refusal" ref={showWhole}>
          <p role="alert" className="warning-text">
            {refusal.message}
          </p>
          {refusal.message.includes('encoding') && (
            <div className="row">
              <Select
                label="Encoding"
                hideLabel
                value={encoding}
                options={LEGACY_ENCODINGS}
                onChange={setEncoding}
              />
              <Button onPress={() => void read(refusal.path, encoding)}>Read again</Button>
            </div>
          )}
        </div>
      )}
      {returned && <ReviewDialog {...returned} onClose={() => setReturned(null)} />}
    </div>
  );
}

/** The section is the last in its tab, so a refusal would fall below the window's edge. */
const showWhole = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' });
