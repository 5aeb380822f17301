import { Plus } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { Button } from '../../components/Button';
import { counted } from '../../components/format';
import { useNotices } from '../../components/Notices';
import { useShortcuts } from '../../components/shortcuts';
import { PhraseList } from './PhraseList';
import { PhraseReader } from './PhraseReader';
import { isKeyword, rowsOf, type PhraseRow } from './rows';
import { useSelectedPhrase } from './selected-text';
import type { Correcting } from './useCorrecting';
import { useDeskKeys } from './useDeskKeys';
import type { OpenDocument, Shown } from './useOpenDocument';
import { usePhraseCursor } from './usePhraseCursor';

interface Props {
  shown: Shown;
  open: OpenDocument;
  correcting: Correcting;
}

type Verdict = 'accepted' | 'rejected' | 'open';

const TOGGLED = { imported: 'rejected', accepted: 'open', rejected: 'open' } as const;

/** A document beside its phrases, which can be accepted, rejected, added to and blocked. */
export function CorrectionDesk({ shown, open, correcting }: Props): ReactNode {
  const { document, content } = shown;
  const { tell } = useNotices();
  const rows = useMemo(() => rowsOf(shown), [shown]);
  const highlighted = useMemo(() => rows.filter(({ standing }) => standing !== 'rejected'), [rows]);
  const cursor = usePhraseCursor(rows, document);
  const [side, setSide] = useState<HTMLElement | null>(null);
  const focus = (selector: string): void => side?.querySelector<HTMLElement>(selector)?.focus();

  const [draft, setDraft] = useState({ document, text: '', isSelected: false });
  const typed = draft.document === document ? draft.text : '';
  const type = (text: string, isSelected = false): void => setDraft({ document, text, isSelected });
  useSelectedPhrase((phrase) => (phrase ? type(phrase, true) : draft.isSelected && type('')));

  // While the next document is on its way, a key would be meant for phrases that are not yet in view.
  const row = open.isCurrent ? cursor.row : undefined;
  const decide = ({ term }: PhraseRow, verdict: Verdict): void =>
    void correcting.correct({ document, phrase: term, verdict });

  function judge(verdict: Verdict): void {
    if (!row) return;
    decide(row, verdict);
    if (verdict !== 'open') cursor.moveTo(cursor.index + 1);
  }

  async function add(): Promise<void> {
    if (typed.trim() === '') return;
    type('');
    if (draft.isSelected) getSelection()?.removeAllRanges();
    focus('[role=grid]');
    const outcome = await correcting.correct({ document, phrase: typed, verdict: 'accepted' });
    if (!outcome) return type(typed);
    cursor.pick(outcome.key, null);
    if (!outcome.isChanged) tell(`“${typed.trim()}” is a keyword already.`);
  }

  const keys = [
    { key: 'a', shown: 'A', label: 'Accept', run: () => judge('accepted') },
    { key: 'r', shown: 'R', label: 'Reject', run: () => judge('rejected') },
    { key: 'Delete', shown: 'Del', label: 'Take back', run: () => judge('open') },
    { key: 'b', shown: 'B', label: 'Block everywhere', run: () => row && correcting.block(row.term) },
    { key: 'n', shown: 'N', label: 'New phrase', run: () => focus('input') },
    { key: ' ', shown: 'Space', label: 'Next use', run: cursor.nextOccurrence },
    { key: 'ArrowLeft', shown: '←', label: 'Previous', run: () => open.step(-1) },
    { key: 'ArrowRight', shown: '→', label: 'Next', run: () => open.step(1) },
  ];

  useShortcuts(['Correcting', keys.map((key) => [key.label, [key.shown]])]);
  useDeskKeys((pressed) => {
    const action = keys.find(({ key }) => key.toLowerCase() === pressed);
    if (pressed === 'enter' && draft.isSelected) void add();
    action?.run();
    return action !== undefined;
  });

  const keywords = rows.filter(({ standing }) => isKeyword(standing));
  const found = keywords.filter(({ rank }) => rank !== null).length;
  return (
    <>
      <div className="keyphrase-desk">
        <PhraseReader
          content={content}
          phrases={highlighted}
          inView={cursor.row}
          occurrence={cursor.occurrence}
          onPick={cursor.pick}
        />
        <div ref={setSide} className="desk-side">
          <form
            className="row phrase-adder"
            onSubmit={(event) => {
              event.preventDefault();
              void add();
            }}
          >
            <input
              type="text"
              className="grow"
              dir="auto"
              aria-label="New keyphrase"
              placeholder="Type a phrase, or select some text"
              value={typed}
              onChange={(event) => type(event.target.value)}
              onKeyDown={(event) => event.key === 'Escape' && focus('[role=grid]')}
            />
            <Button
              type="submit"
              icon={Plus}
              variant={typed ? 'primary' : 'plain'}
              isDisabled={typed.trim() === ''}
            >
              Add
            </Button>
          </form>
          <PhraseList
            rows={rows}
            cursor={cursor}
            onToggle={(one) => decide(one, one.standing ? TOGGLED[one.standing] : 'accepted')}
          />
          <p className="desk-message muted">
            {rows.length === 0
              ? 'No keyphrase was found in this document. You can add your own.'
              : keywords.length === 0
                ? 'Phrases that you accept become the document’s keywords.'
                : `The document has ${counted(keywords.length, 'keyword')}, of which the method found ${found || 'none'}.`}
          </p>
        </div>
      </div>
      <div className="desk-keys" role="group" aria-label="Keys">
        {keys.map(({ key, shown: cap, label, run }) => (
          <Button
            key={key}
            variant="quiet"
            aria-label={label}
            aria-keyshortcuts={key === ' ' ? 'Space' : key}
            preventFocusOnPress
            excludeFromTabOrder
            onPress={() => {
              focus('[role=grid]');
              run();
            }}
          >
            <kbd>{cap}</kbd>
            {label}
          </Button>
        ))}
      </div>
    </>
  );
}
