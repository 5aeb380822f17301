import { useState, type FormEvent, type ReactNode } from 'react';

import { Button } from '../../components/Button';
import { Select } from '../../components/fields';
import { counted, fileName } from '../../components/format';
import { Modal } from '../../components/Modal';
import { useWorkspace } from '../shell/workspace-context';
import { LEGACY_ENCODINGS } from './encodings';
import type { Proposal } from './useImporter';

const FILES_NAMED = 3;

export function ImportDialog({ proposal }: { proposal: Proposal }): ReactNode {
  const { corpora, importer, show } = useWorkspace();
  const { paths } = proposal;
  const [existing, setExisting] = useState('');
  const [name, setName] = useState(proposal.corpus);
  const [language, setLanguage] = useState(proposal.language ?? '');
  const [encoding, setEncoding] = useState(proposal.encoding ?? '');
  const corpus = existing || name.trim();
  const joins = corpora.some((other) => other.name === corpus);

  function submit(event: FormEvent): void {
    event.preventDefault();
    importer.start({
      paths,
      corpus,
      language: language.trim() || undefined,
      encoding: encoding || undefined,
    });
    show('corpora');
  }

  return (
    <Modal title="Import documents" onClose={importer.withdraw}>
      <form className="stack" onSubmit={submit}>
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
        <details open={Boolean(proposal.language ?? proposal.encoding)}>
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
            <Select
              label="Encoding"
              value={encoding}
              options={[['', 'Unicode (nearly all recent files)'], ...LEGACY_ENCODINGS]}
              onChange={setEncoding}
            />
          </div>
        </details>
        {proposal.refusal && (
          <p role="alert" className="warning-text">
            {proposal.refusal}
          </p>
        )}
        <div className="actions">
          <Button onPress={importer.withdraw}>Cancel</Button>
          <Button type="submit" variant="primary" isDisabled={corpus === ''}>
            Import
          </Button>
        </div>
      </form>
    </Modal>
  );
}
