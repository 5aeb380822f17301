import { useState, type FormEvent, type ReactNode } from 'react';
import type { DateOrder, Reading } from '../../../contract/importing';
import { useCall } from '../../bridge/queries';
import { Button } from '../../components/Button';
import { Choice, Select } from '../../components/fields';
import { counted, fileName } from '../../components/format';
import { Modal } from '../../components/Modal';
import { useWorkspace } from '../shell/workspace-context';
import { ENCODINGS } from './encodings';
import { ImportPreviewPane } from './ImportPreviewPane';
import type { Proposal } from './useImporter';
import './importing.css';

const FILES_NAMED = 3;
const DATE_ORDERS = [
  ['day-month', 'Day first: 7 March'],
  ['month-day', 'Month first: 3 July'],
  ['year', 'Keep only the year'],
] as const;

export function ImportDialog({ proposal }: { proposal: Proposal }): ReactNode {
  const { corpora, importer, show } = useWorkspace();
  const { paths } = proposal;
  const [existing, setExisting] = useState('');
  const [name, setName] = useState(proposal.corpus);
  const [language, setLanguage] = useState(proposal.language ?? '');
  const [encoding, setEncoding] = useState(proposal.encoding ?? '');
  const [columns, setColumns] = useState(proposal.columns ?? []);
  const [dateOrder, setDateOrder] = useState<DateOrder | 'year' | undefined>(proposal.dateOrder);
  const [withoutReferences, setWithoutReferences] = useState(proposal.withoutReferences ?? false);
  const [isWaiting, setWaiting] = useState(false);
  const reading: Reading = {
    paths,
    columns,
    encoding: encoding || undefined,
    dateOrder: dateOrder === 'year' ? undefined : dateOrder,
  };
  const preview = useCall('import.preview', reading, { keepPrevious: true, isFleeting: true });
  const needs = (remedy: string): boolean => preview.data?.problems.some((p) => p.remedy === remedy) ?? false;
  const corpus = existing || name.trim();
  const joins = corpora.some((other) => other.name === corpus);
  const awaitsOrder = needs('date-order') && !dateOrder;

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (preview.isFetching) {
      // A quick Enter must not get past a question that the preview is about to ask.
      setWaiting(true);
      const { data } = await preview.refetch({ cancelRefetch: false });
      setWaiting(false);
      if (!dateOrder && data?.problems.some(({ remedy }) => remedy === 'date-order')) return;
      if (!(event.target as HTMLElement).isConnected) return;
    }
    importer.start({ ...reading, corpus, withoutReferences, language: language.trim() || undefined });
    show('corpora');
  }

  return (
    <Modal title="Import documents" className="import-dialog" onClose={importer.withdraw}>
      <form onSubmit={(event) => void submit(event)}>
        <div className="stack import-choices">
          <p className="muted">
            From {paths.slice(0, FILES_NAMED).map(fileName).join(', ')}
            {paths.length > FILES_NAMED && ` and ${counted(paths.length - FILES_NAMED, 'other')}`}
          </p>
          {corpora.length > 0 && (
            <Select
              label="Import into"
              value={existing}
              options={[['', 'A new corpus'], ...corpora.map((other) => [other.name, other.name] as const)]}
              onChange={setExisting}
            />
          )}
          {!existing && (
            <label className="field">
              <span>Corpus name</span>
              <input
                type="text"
                autoFocus
                maxLength={200}
                value={name}
                onFocus={(event) => event.target.select()}
                onChange={(event) => setName(event.target.value)}
              />
            </label>
          )}
          {joins && <small>“{corpus}” exists, so only the documents that it lacks will be added.</small>}
          {(needs('date-order') || dateOrder) && (
            <fieldset className="import-question">
              <legend>How are dates such as 07/03/2019 written?</legend>
              {DATE_ORDERS.map(([order, text]) => (
                <Choice
                  key={order}
                  group="order"
                  checked={dateOrder === order}
                  onChange={() => setDateOrder(order)}
                >
                  {text}
                </Choice>
              ))}
            </fieldset>
          )}
          {preview.data?.hasFullTexts && (
            <Choice checked={withoutReferences} onChange={setWithoutReferences}>
              Leave out lists of references
            </Choice>
          )}
          <details open={Boolean(proposal.language ?? encoding) || needs('encoding')}>
            <summary>Language and encoding</summary>
            <div className="stack">
              <label className="field">
                <span>Language</span>
                <input
                  type="text"
                  placeholder="Detected for each document"
                  value={language}
                  onChange={(event) => setLanguage(event.target.value)}
                />
                <small>A name or a tag, such as French or fr, if every document is in one language.</small>
              </label>
              <Select label="Encoding" value={encoding} options={ENCODINGS} onChange={setEncoding} />
            </div>
          </details>
          {proposal.refusal && (
            <p role="alert" className="warning-text">
              {proposal.refusal}
            </p>
          )}
        </div>
        <ImportPreviewPane preview={preview} paths={paths} choices={columns} onChoices={setColumns} />
        <div className="actions">
          {awaitsOrder && <span className="warning-text grow">Say how the dates are written.</span>}
          <Button onPress={importer.withdraw}>Cancel</Button>
          <Button type="submit" variant="primary" isDisabled={corpus === '' || awaitsOrder || isWaiting}>
            Import
          </Button>
        </div>
      </form>
    </Modal>
  );
}
