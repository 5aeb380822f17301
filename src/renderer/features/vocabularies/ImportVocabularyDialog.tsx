import { useQueryClient } from '@tanstack/react-query';
import { useState, type FormEvent, type ReactNode } from 'react';
import type { Edition, VocabularyImport, VocabularySummary } from '../../../contract/vocabulary';
import { call, isCancelled, messageOf } from '../../bridge/call';
import { useJob } from '../../bridge/useJob';
import { Button } from '../../components/Button';
import { Select, TextField } from '../../components/fields';
import { counted, fileName } from '../../components/format';
import { Modal } from '../../components/Modal';
import { useNotices } from '../../components/Notices';
import { Progress } from '../../components/Progress';
import { suggestCorpusName } from '../importing/corpus-name';
import { ENCODINGS } from '../importing/encodings';
import { useWorkspace } from '../shell/workspace-context';
import { EditionDialog } from './EditionDialog';
import { languageOptions } from './languages';
import { refreshVocabularies } from './refresh';
import { Warnings } from './Warnings';

interface Props {
  path: string;
  vocabularies: VocabularySummary[];
}

const headline = ({ concepts, format }: VocabularyImport): string =>
  `Imported ${counted(concepts, 'concept')} (${format}).`;

export function ImportVocabularyDialog({ path, vocabularies }: Props): ReactNode {
  const { place } = useWorkspace();
  const { tell } = useNotices();
  const client = useQueryClient();
  const [job, run] = useJob();
  const [name, setName] = useState(suggestCorpusName([path]));
  const [existing, setExisting] = useState(() =>
    vocabularies.find((other) => other.name.toLowerCase() === name.toLowerCase()),
  );
  const [language, setLanguage] = useState('');
  const [encoding, setEncoding] = useState('');
  const [needsEncoding, setNeedsEncoding] = useState(false);
  const [base, setBase] = useState('');
  const [refusal, setRefusal] = useState<string | null>(null);
  const [edition, setEdition] = useState<Edition | null>(null);
  const [report, setReport] = useState<VocabularyImport | null>(null);
  const close = (): void => place.go({ toImport: null });

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const file = {
      path,
      language: language || undefined,
      encoding: encoding || undefined,
      base: base.trim() || undefined,
    };
    setRefusal(null);
    try {
      if (existing) {
        const input = { vocabulary: existing.id, ...file };
        return setEdition(
          await run('Comparing', (options) => call('vocabulary.compareEdition', input, options)),
        );
      }
      const imported = await run('Importing', (options) =>
        call('vocabulary.import', { name, ...file }, options),
      );
      await refreshVocabularies(client);
      place.go({ id: imported.vocabulary.id, tab: 'concepts' });
      if (imported.warnings.length > 0) return setReport(imported);
      tell(headline(imported));
      close();
    } catch (error) {
      if (isCancelled(error)) return;
      setRefusal(messageOf(error));
      if (messageOf(error).includes('its encoding')) setNeedsEncoding(true);
    }
  }

  if (edition && existing) return <EditionDialog vocabulary={existing} edition={edition} onClose={close} />;
  if (report) {
    return (
      <Modal title={`“${report.vocabulary.name}” is imported`} onClose={close}>
        <p>{headline(report)}</p>
        <Warnings warnings={report.warnings} />
        <div className="actions">
          <Button variant="primary" autoFocus onPress={close}>
            OK
          </Button>
        </div>
      </Modal>
    );
  }
  const encodingField = (
    <Select
      label="Encoding"
      hint={
        needsEncoding &&
        'Choose by the language of the terms. Most older files in English, French, German, Spanish or Portuguese are Windows-1252.'
      }
      value={encoding}
      options={ENCODINGS}
      onChange={setEncoding}
    />
  );
  return (
    <Modal title="Import a vocabulary" onClose={job ? job.cancel : close}>
      <form className="stack" onSubmit={(event) => (job ? event.preventDefault() : void submit(event))}>
        <p className="muted">From {fileName(path)}</p>
        {vocabularies.length > 0 && (
          <Select
            label="Import as"
            value={String(existing?.id ?? '')}
            options={[
              ['', 'A new vocabulary'],
              ...vocabularies.map(({ id, name }) => [String(id), `A new edition of ${name}`] as const),
            ]}
            hint={existing && 'You will see what would change before anything does.'}
            onChange={(chosen) => setExisting(vocabularies.find(({ id }) => String(id) === chosen))}
          />
        )}
        {!existing && <TextField label="Name" autoFocus value={name} onChange={setName} />}
        {needsEncoding && encodingField}
        <details open={refusal !== null && /language|base/i.test(refusal)}>
          <summary>{needsEncoding ? 'Language' : 'Language, encoding'} and base address</summary>
          <div className="stack">
            <Select
              label="Language"
              hint="For a spreadsheet or text file that does not say which language its terms are in."
              value={language}
              options={[['', 'Taken from the file'], ...languageOptions([])]}
              onChange={setLanguage}
            />
            {!needsEncoding && encodingField}
            <TextField
              label="Base address"
              placeholder="https://example.org/thesaurus/"
              hint="What the concepts’ URIs start with, where the file has none or only relative ones."
              value={base}
              onChange={setBase}
            />
          </div>
        </details>
        {refusal && (
          <p role="alert" className="warning-text">
            {refusal}
          </p>
        )}
        {job ? (
          <Progress job={job} inline />
        ) : (
          <div className="actions">
            <Button onPress={close}>Cancel</Button>
            <Button type="submit" variant="primary" isDisabled={!existing && !name.trim()}>
              {existing ? 'Compare' : 'Import'}
            </Button>
          </div>
        )}
      </form>
    </Modal>
  );
}
