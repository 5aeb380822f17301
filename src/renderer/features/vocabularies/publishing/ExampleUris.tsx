import { TriangleAlert } from 'lucide-react';
import { useState, type FormEvent, type ReactNode } from 'react';
import { isExampleUri } from '../../../../contract/publishing';
import { call, messageOf } from '../../../bridge/call';
import { Button } from '../../../components/Button';
import { TextField } from '../../../components/fields';
import { Modal } from '../../../components/Modal';
import { useVocabulary } from '../vocabulary-context';

/** Offers a way out to whoever started a vocabulary before they knew where it would be published. */
export function ExampleUris(): ReactNode {
  const { vocabulary, overview } = useVocabulary();
  const [isOpen, setOpen] = useState(false);
  // The scheme still shows the old start after a change of settings, or an undo.
  const starts = [vocabulary.namespace, ...overview.schemes.map(({ uri }) => uri.replace(/[^/#]*$/, ''))];
  const from = starts.find(isExampleUri);
  if (!from) return null;
  return (
    <p className="readiness">
      <TriangleAlert aria-hidden className="warning-text" />
      <span>The URIs are only examples.</span>
      <Button variant="link" onPress={() => setOpen(true)}>
        Give real ones…
      </Button>
      {isOpen && <RealUrisDialog from={from} onClose={() => setOpen(false)} />}
    </p>
  );
}

function RealUrisDialog({ from, onClose }: { from: string; onClose: () => void }): ReactNode {
  const { vocabulary, refresh } = useVocabulary();
  const [to, setTo] = useState(isExampleUri(vocabulary.namespace) ? '' : vocabulary.namespace);
  const [refusal, setRefusal] = useState<string | null>(null);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    try {
      await call('vocabulary.giveRealUris', { vocabulary: vocabulary.id, from, to });
      await refresh();
      onClose();
    } catch (error) {
      setRefusal(messageOf(error));
    }
  }

  return (
    <Modal title="Give real URIs" onClose={onClose}>
      <form className="stack" onSubmit={(event) => void submit(event)}>
        <p>
          The URIs start with <strong>{from}</strong>, which leads nowhere. Warrant and decisions will follow
          the change. Committee sheets that are still out, and mappings from other vocabularies, will not.
        </p>
        <TextField
          label="New start of the URIs"
          autoFocus
          hint="A web address that your institution controls. It cannot be changed a second time."
          value={to}
          onChange={setTo}
        />
        {refusal && (
          <p role="alert" className="warning-text">
            {refusal}
          </p>
        )}
        <div className="actions">
          <Button onPress={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" isDisabled={!to.trim()}>
            Change the URIs
          </Button>
        </div>
      </form>
    </Modal>
  );
}
