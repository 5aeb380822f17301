import { ClipboardPaste, SearchX } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { DocumentContent } from '../../../contract/documents';
import type { PastedPhrases } from '../../../contract/keyphrases';
import type { WorkbenchInput } from '../../../contract/workbench';
import { useLiveCall } from '../../bridge/useLiveCall';
import { Select } from '../../components/fields';
import { languageName } from '../../components/format';
import { LiveStatus } from '../../components/LiveStatus';
import { ExportMenu } from '../../components/results/ExportMenu';
import { EmptyState } from '../../components/States';
import { useWorkspace } from '../shell/workspace-context';
import type { Extractors } from './extractors';
import { NotFound } from './NeedsDownload';
import { Notes } from './Notes';
import { PhraseList } from './PhraseList';
import { PhraseReader } from './PhraseReader';
import { MethodPicker } from './Pickers';
import { rowsOf, tableOf } from './rows';
import { usePhraseCursor } from './usePhraseCursor';

const PAUSE_MS = 300;
const LANGUAGES = ['en', 'nl', 'fr', 'de', 'it', 'pt', 'es'];

export function TextTab({ extractors }: { extractors: Extractors }): ReactNode {
  const { corpora, keyphrases } = useWorkspace();
  const { pasted, k, go } = keyphrases;
  const [text, setText] = useState(pasted.text);
  useEffect(() => {
    const timer = setTimeout(() => setText(pasted.text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [pasted.text]);

  const isEmpty = text.trim() === '';
  const json = JSON.stringify(isEmpty ? null : { ...pasted, text, using: extractors.chosen.using, k });
  const input = useMemo(() => JSON.parse(json) as WorkbenchInput<'keyphrases.try'> | null, [json]);
  const live = useLiveCall('keyphrases.try', input, 'Finding keyphrases');
  const answer = isEmpty ? undefined : live.answer;
  const languages = [...new Set([...LANGUAGES, ...corpora.flatMap((corpus) => corpus.languages)])];
  const detected = answer && live.isCurrent && !pasted.language ? `: ${languageName(answer.language)}` : '';

  return (
    <>
      <div className="toolbar secondary">
        <MethodPicker {...extractors} />
        <Select
          label="Language"
          hideLabel
          value={pasted.language ?? ''}
          options={[
            ['', `Detect the language${detected}`],
            ...languages.map((tag) => [tag, languageName(tag)] as const),
          ]}
          onChange={(language) => go({ pasted: { ...pasted, language: language || null } })}
        />
        <div className="grow">
          <LiveStatus live={live} />
        </div>
        <ExportMenu
          name="Keyphrases"
          isDisabled={!answer || !live.isCurrent}
          table={() => tableOf(rowsOf({ lists: [answer?.phrases ?? []], own: [] }))}
        />
      </div>
      <textarea
        className="lines pasted-text"
        dir="auto"
        aria-label="Text"
        placeholder="Paste or type a text. A first line with an empty line below it is read as the title."
        value={pasted.text}
        onChange={(event) => go({ pasted: { ...pasted, text: event.target.value } })}
      />
      {live.error && !isEmpty ? (
        <NotFound error={live.error} onRetry={live.retry} />
      ) : answer ? (
        <Found answer={answer} />
      ) : (
        <EmptyState icon={ClipboardPaste} title="Try any text">
          Paste an abstract or an article above, and its keyphrases appear here. The text is not added to the
          project.
        </EmptyState>
      )}
    </>
  );
}

/** The reader shows no details here, so they can be blank. */
const asDocument = ({ title, text, language }: PastedPhrases): DocumentContent => ({
  ...{ number: 0, id: '', corpus: '', date: null, words: 0, keywords: [], subjects: [], fields: {} },
  origin: { file: null, format: null, attachment: null, dateSource: null, languageSource: null, pages: null },
  title,
  text,
  language,
});

function Found({ answer }: { answer: PastedPhrases }): ReactNode {
  const rows = useMemo(() => rowsOf({ lists: [answer.phrases], own: [] }), [answer]);
  const cursor = usePhraseCursor(rows, answer.text);
  if (rows.length === 0)
    return (
      <EmptyState icon={SearchX} title="No keyphrases">
        Try a longer text, or another method.
      </EmptyState>
    );
  return (
    <>
      <Notes notes={answer.notes} />
      <div className="keyphrase-desk">
        <PhraseReader
          content={asDocument(answer)}
          phrases={rows}
          inView={cursor.row}
          occurrence={cursor.occurrence}
          onPick={cursor.pick}
        />
        <div className="desk-side">
          <PhraseList rows={rows} cursor={cursor} />
        </div>
      </div>
    </>
  );
}
