import { useState, type FormEvent, type ReactNode } from 'react';
import type { FindingRow } from '../../../../contract/checks';
import { call, messageOf } from '../../../bridge/call';
import { useCall } from '../../../bridge/queries';
import { Button } from '../../../components/Button';
import { Choice } from '../../../components/fields';
import { counted, formatCount } from '../../../components/format';
import { Modal } from '../../../components/Modal';
import { useNotices } from '../../../components/Notices';
import { DifferenceView } from '../DifferenceView';
import { Refusal } from '../editor/form/Field';
import { useVocabulary } from '../vocabulary-context';

interface Props {
  check: string;
  title: string;
  /** Null for all of the check's findings. */
  finding: FindingRow | null;
  onClose: () => void;
}

/** Offers the fixes, and shows the effect of the chosen one before it can be made. */
export function FixDialog({ check, title, finding, onClose }: Props): ReactNode {
  const { vocabulary, language, refresh } = useVocabulary();
  const { tell } = useNotices();
  const [fix, choose] = useState(0);
  const [isSaving, setSaving] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const asked = { vocabulary: vocabulary.id, language, check, finding: finding?.key ?? null };
  const fixes = useCall('checks.fixes', asked);
  // Once the fix is made there is nothing to preview, and the refresh must not ask again.
  const preview = useCall('checks.preview', isSaving ? null : { ...asked, fix }, { keepPrevious: true });
  const { data, isPlaceholderData, isFetching } = preview;
  const error = fixes.error ?? preview.error;
  const isReady = Boolean(data && !error && !isPlaceholderData && !isFetching);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (!isReady) return;
    setSaving(true);
    setFailure(null);
    try {
      const { entry } = await call('checks.fix', { ...asked, fix });
      if (entry) tell(`Done: ${entry.description}.`);
    } catch (refusal) {
      setSaving(false);
      return setFailure(messageOf(refusal));
    }
    onClose();
    await refresh();
  }

  return (
    <Modal title={title} className="wide-modal fix-dialog" onClose={onClose}>
      <form className="stack" onSubmit={(event) => void submit(event)}>
        {finding && <p>{finding.message}</p>}
        <div role="radiogroup" aria-label="Ways to fix it">
          {fixes.data?.map((text, i) => (
            <Choice key={i} group="fix" checked={i === fix} onChange={() => choose(i)}>
              {text}
            </Choice>
          ))}
        </div>
        <div className="stack effect" data-stale={isPlaceholderData || undefined}>
          {!error && data && (
            <>
              <h3 className="section-heading">What will change</h3>
              {!finding && (
                <p className="muted">
                  This fixes {counted(data.fixed, 'finding')}
                  {data.left > 0 && `, and leaves ${formatCount(data.left)} that it does not suit`}. One undo
                  takes it all back.
                </p>
              )}
              <DifferenceView key={fix} difference={data.difference} />
            </>
          )}
          {!error && !data && <progress aria-label="Working out the effect" />}
          <Refusal>{error?.message ?? failure}</Refusal>
        </div>
        <div className="actions">
          <Button onPress={onClose}>Cancel</Button>
          {/* It can hold the focus while it waits for the effect, as a disabled button could not. */}
          <button type="submit" className="button primary" autoFocus aria-disabled={!isReady}>
            Apply the fix
          </button>
        </div>
      </form>
    </Modal>
  );
}
