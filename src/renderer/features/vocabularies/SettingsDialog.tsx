import { useQueryClient } from '@tanstack/react-query';
import { useState, type FormEvent, type ReactNode } from 'react';
import type { VocabularySummary } from '../../../contract/vocabulary';
import { call, messageOf } from '../../bridge/call';
import { Button } from '../../components/Button';
import { Select, TextField } from '../../components/fields';
import { ConfirmDelete, Modal } from '../../components/Modal';
import { useNotices } from '../../components/Notices';
import { useWorkspace } from '../shell/workspace-context';
import { languageOptions } from './languages';
import { refreshVocabularies } from './refresh';

interface Props {
  /** Left out to make a new one. */
  vocabulary?: VocabularySummary;
  onClose: () => void;
}

export function SettingsDialog({ vocabulary, onClose }: Props): ReactNode {
  const { place } = useWorkspace();
  const { attempt } = useNotices();
  const client = useQueryClient();
  const [name, setName] = useState(vocabulary?.name ?? '');
  const [language, setLanguage] = useState(vocabulary?.language ?? 'en');
  const [namespace, setNamespace] = useState(vocabulary?.namespace ?? '');
  const [refusal, setRefusal] = useState<string | null>(null);
  const [isDeleting, setDeleting] = useState(false);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    try {
      const { id } = vocabulary
        ? await call('vocabulary.configure', { vocabulary: vocabulary.id, name, language, namespace })
        : await call('vocabulary.create', { name, language, namespace: namespace.trim() || undefined });
      await refreshVocabularies(client);
      place.go({ id, language: null });
      onClose();
    } catch (error) {
      setRefusal(messageOf(error));
    }
  }

  async function remove(id: number): Promise<void> {
    await attempt('The vocabulary was not deleted', call('vocabulary.delete', { vocabulary: id }));
    await client.refetchQueries({ queryKey: ['vocabulary.list'] });
    place.go({ id: null, selected: null, language: null });
  }

  if (vocabulary && isDeleting) {
    return (
      <ConfirmDelete
        title={`Delete “${vocabulary.name}”?`}
        onClose={onClose}
        onConfirm={() => void remove(vocabulary.id)}
      >
        Its concepts, history, warrant and triage decisions will be removed from this project, and so will its
        trained models and every indexing decision made with it. Files that you imported or exported are not
        touched. This cannot be undone.
      </ConfirmDelete>
    );
  }
  return (
    <Modal title={vocabulary ? 'Vocabulary settings' : 'New vocabulary'} onClose={onClose}>
      <form className="stack" onSubmit={(event) => void submit(event)}>
        <TextField label="Name" autoFocus value={name} onChange={setName} />
        <Select
          label="Main language"
          value={language}
          options={languageOptions([language])}
          onChange={setLanguage}
        />
        <TextField
          label="Start of new URIs"
          placeholder="https://example.org/thesaurus/"
          hint={`Each concept gets a lasting address that starts with this. Use a web address that your institution controls.${vocabulary ? '' : ' If you have none yet, leave this empty, and give one on the Publish tab before you index.'}`}
          value={namespace}
          onChange={setNamespace}
        />
        {refusal && (
          <p role="alert" className="warning-text">
            {refusal}
          </p>
        )}
        <div className="actions">
          {vocabulary && (
            <>
              <Button onPress={() => setDeleting(true)}>Delete…</Button>
              <div className="grow" />
            </>
          )}
          <Button onPress={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" isDisabled={!name.trim()}>
            {vocabulary ? 'Save' : 'Create'}
          </Button>
        </div>
      </form>
    </Modal>
  );
}
