import { useState, type FormEvent, type ReactNode } from 'react';
import type { EditInput } from '../../../../../contract/edits';
import type { Difference, EditResult } from '../../../../../contract/vocabulary';
import { messageOf } from '../../../../bridge/call';
import { useCall } from '../../../../bridge/queries';
import { Button } from '../../../../components/Button';
import { Modal } from '../../../../components/Modal';
import { useNotices } from '../../../../components/Notices';
import { DifferenceView, isEmptyDifference } from '../../DifferenceView';
import { useVocabulary } from '../../vocabulary-context';
import { urisOf } from '../commands';
import { useDesk } from '../desk';
import { Refusal } from '../form/Field';

interface Props {
  title: string;
  /** What the edit does, in a sentence or two. */
  about?: string;
  verb: string;
  isDangerous?: boolean;
  /** Null until the person has said enough. */
  edit: EditInput | null;
  /** The edit is null only while it is worked out, so the last effect stays in view. */
  isWaiting?: boolean;
  /** A button beside the others, for another way to go about it. */
  instead?: (effect: Difference) => ReactNode;
  /** The resource to go to afterwards. */
  then?: (result: EditResult) => string | undefined;
  children?: ReactNode;
}

/** Asks what an edit needs, and shows its effect before it can be made. */
export function EditDialog(props: Props): ReactNode {
  const { title, about, verb, isDangerous, edit, isWaiting, instead, then, children } = props;
  const { vocabulary, language } = useVocabulary();
  const { outline, mover, frame } = useDesk();
  const { tell } = useNotices();
  const [isSaving, setSaving] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const input = edit && !isSaving ? { vocabulary: vocabulary.id, language, edits: [edit] } : null;
  const { data, error, isPlaceholderData } = useCall('vocabulary.preview', input, {
    keepPrevious: true,
    isFleeting: true,
  });
  const hasEffect = data && (!isEmptyDifference(data) || data.documents?.affected);
  const isReady = Boolean(input && hasEffect && !isPlaceholderData);
  const isAsked = edit !== null || isWaiting;
  // What the edit is about comes before the neighbours that it touches.
  const subjects = new Set(urisOf(frame.state.dialog?.rows ?? []));
  const rank = ({ uri, change }: Difference['rows'][number]): number =>
    subjects.has(uri) ? 0 : change === 'added' ? 1 : 2;
  const close = (): void => frame.set({ dialog: null });

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!edit || !isReady) return;
    setSaving(true);
    setFailure(null);
    outline.inTurn(async () => {
      let result: EditResult;
      try {
        result = await outline.edit([edit]);
      } catch (refusal) {
        setSaving(false);
        return setFailure(messageOf(refusal));
      }
      close();
      if (result.entry) tell(`Done: ${result.entry.description}.`);
      if (edit.type === 'move' || edit.type === 'delete') mover.set({ held: null });
      const next = then?.(result);
      await (next ? outline.goTo(next) : outline.load({ passesOn: true }));
      // Unless the person has already begun to type somewhere.
      requestAnimationFrame(() => document.activeElement?.matches(':read-write') || outline.focus());
    });
  }

  return (
    <Modal title={title} className="wide-modal edit-dialog" onClose={close}>
      <form className="stack" onSubmit={submit}>
        {about && <p className="muted">{about}</p>}
        {children}
        <div className="effect" data-stale={(isAsked && isPlaceholderData) || undefined}>
          {isAsked && !error && data && (
            <>
              <h3 className="section-heading">What will change</h3>
              <DifferenceView
                difference={{ ...data, rows: data.rows.toSorted((a, b) => rank(a) - rank(b)) }}
              />
            </>
          )}
          {isAsked && !error && !data && <progress aria-label="Working out the effect" />}
          <Refusal>{error?.message ?? failure}</Refusal>
        </div>
        <div className="actions">
          {data && instead?.(data)}
          <Button onPress={close}>Cancel</Button>
          {/* It can hold the focus while it waits for the effect, as a disabled button could not. */}
          <button
            type="submit"
            className={`button ${isDangerous ? 'danger' : 'primary'}`}
            autoFocus={!children}
            aria-disabled={!isReady}
          >
            {verb}
          </button>
        </div>
      </form>
    </Modal>
  );
}
