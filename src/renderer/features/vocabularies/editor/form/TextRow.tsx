import { Ellipsis } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useRef,
  type FocusEvent,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import type { EditInput } from '../../../../../contract/edits';
import { messageOf } from '../../../../bridge/call';
import { Button } from '../../../../components/Button';
import { ActionMenu } from '../../../../components/ActionMenu';
import { useDesk } from '../desk';
import { useStore } from '../store';
import type { Draft } from './drafts';
import { Refusal, useRefusal } from './Field';
import { LanguageButton } from './LanguageButton';
import type { TextField, TextValue } from './text-fields';
import { useSave } from './useSave';

interface Props {
  field: TextField;
  /** Left out on the row of a value that is being added. */
  value?: TextValue;
  /** What its draft starts from. */
  start: Draft;
  /** Enter has saved a new value. */
  onAdded?: () => void;
}

/** One label, note or URI, edited where it stands. */
export function TextRow({ field, value, start, onAdded }: Props): ReactNode {
  const { drafts } = useDesk();
  const save = useSave();
  const [refusal, attempt] = useRefusal();
  const draft = useStore(drafts, ({ all }) => all.find(({ id }) => id === start.id));
  const box = useRef<HTMLTextAreaElement>(null);
  const { text, language, isSaving } = draft ?? start;

  function editsFor(to: Draft): EditInput[] {
    const typed = { text: to.text, language: to.language };
    if (!value) return to.text.trim() ? [field.add(typed)] : [];
    if (to.text === value.text && to.language === value.language) return [];
    return to.text.trim() || field.id === 'prefLabel' ? value.change(typed) : [value.remove];
  }

  function commit(isAsked: boolean): void {
    const now = drafts.get(start.id);
    if (!now || now.isSaving || (now.refusal && !isAsked)) return;
    const edits = editsFor(now);
    if (edits.length === 0) return drafts.drop(now.id);
    drafts.put({ ...now, isSaving: true, refusal: undefined });
    save(edits).then(
      () => drafts.drop(now.id),
      (error: unknown) => {
        drafts.put({ ...now, refusal: messageOf(error) });
        // Enter has opened a row for the next value, which can wait unless it is begun.
        if (isAsked && document.activeElement?.matches('textarea:placeholder-shown')) box.current?.focus();
      },
    );
  }

  const onGone = useEffectEvent(() => commit(false));
  useEffect(() => () => onGone(), []);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    if (event.nativeEvent.isComposing) return;
    if (key === 'Escape') {
      if (!isSaving) drafts.drop(start.id);
    } else if (key === 'Enter' && !(shiftKey && field.form === 'prose')) {
      commit(true);
      if (!value && text.trim() && !isSaving) onAdded?.();
    } else return;
    event.preventDefault();
  }

  function onBlur({ target, currentTarget, relatedTarget }: FocusEvent): void {
    // It keeps the focus while another window is in front.
    if (document.activeElement === target || currentTarget.contains(relatedTarget)) return;
    commit(false);
  }

  function onLanguage(tag: string | null): void {
    box.current?.focus();
    if (tag === null) return;
    drafts.put({ ...start, text, language: tag });
    if (value) commit(true);
  }

  const actions = value && [
    value.conversions.map(({ label, edits }) => ({ label, run: () => void attempt(save(edits)) })),
    [{ label: 'Remove', run: () => void attempt(save([value.remove])) }],
  ];
  const reason = draft?.refusal ?? refusal;
  return (
    <div className="text-row" data-draft={draft ? true : undefined} onBlur={onBlur}>
      <textarea
        ref={box}
        rows={1}
        dir="auto"
        lang={language || undefined}
        aria-label={value ? field.title : `New ${field.title.toLowerCase()}`}
        aria-invalid={Boolean(draft?.refusal)}
        placeholder={value ? undefined : field.placeholder}
        autoFocus={!value && !text}
        readOnly={isSaving}
        // With no typing of its own to undo, it leaves Ctrl+Z to the vocabulary.
        data-saved={!draft || undefined}
        value={text}
        onChange={(event) => drafts.put({ ...start, language, text: event.target.value })}
        onKeyDown={onKeyDown}
      />
      {field.hasLanguage && <LanguageButton value={language} isDisabled={isSaving} onDone={onLanguage} />}
      {actions && !draft ? (
        <ActionMenu
          label={field.title}
          sections={actions}
          placement="bottom end"
          trigger={
            <Button
              variant="quiet"
              className="icon-only row-tool"
              icon={Ellipsis}
              aria-label={`Actions for ${text.slice(0, 60)}`}
            />
          }
        />
      ) : (
        <span className="row-tool" />
      )}
      {value?.hint && (
        <small className="hint">
          <bdi>{value.hint}</bdi>
        </small>
      )}
      <Refusal>{reason}</Refusal>
    </div>
  );
}
