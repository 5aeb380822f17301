import { TextCursorInput } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useCall } from '../../../../bridge/queries';
import { sendCommand } from '../../../../bridge/useCommands';
import { Button } from '../../../../components/Button';
import { EmptyState, ErrorState } from '../../../../components/States';
import { useVocabulary } from '../../vocabulary-context';
import { useDesk } from '../desk';
import { useStore } from '../store';
import { BulkPanel } from './BulkPanel';
import { ResourceForm } from './ResourceForm';
import { useKeptFocus } from './useKeptFocus';

export function DetailPane(): ReactNode {
  const { vocabulary, overview, language, selected } = useVocabulary();
  const { outline } = useDesk();
  const pane = useRef<HTMLElement>(null);
  const chosen = useStore(outline, (state) => state.chosen);
  const uri = chosen.size > 1 ? null : selected;
  const input = uri === null ? null : { vocabulary: vocabulary.id, language, uri };
  const { data, error, refetch } = useCall('vocabulary.read', input, { keepPrevious: true });
  useKeptFocus(pane);

  function content(): ReactNode {
    if (chosen.size > 1) return <BulkPanel rows={[...chosen.values()]} />;
    if (error) return <ErrorState title="The concept could not be read" error={error} onRetry={refetch} />;
    if (uri !== null && data !== null) return data && <ResourceForm key={data.uri} resource={data} />;
    // The list invites the first concept.
    if (overview.concepts + overview.deprecated === 0) return null;
    const keys = <Button onPress={() => sendCommand({ name: 'shortcuts' })}>Show the keys</Button>;
    return (
      <EmptyState
        icon={TextCursorInput}
        title={uri ? 'That is no longer in the vocabulary' : 'No concept is selected'}
        actions={keys}
      >
        Select one in the list to see and edit it. Every change is saved at once, and can be undone.
      </EmptyState>
    );
  }

  return (
    <section ref={pane} className="detail-pane" aria-label="Details" tabIndex={-1}>
      <Unsaved except={uri && data ? data.uri : null} />
      {content()}
    </section>
  );
}

/** Text that was refused for a resource that is no longer in view. */
function Unsaved({ except }: { except: string | null }): ReactNode {
  const { drafts, outline } = useDesk();
  return useStore(drafts, ({ all }) => all)
    .filter(({ uri, refusal }) => refusal && uri !== except)
    .map(({ id, uri, name, text, refusal }) => (
      <div key={id} className="refusal-bar" role="alert">
        <span className="grow">
          “<bdi>{text.length > 80 ? `${text.slice(0, 80)}…` : text}</bdi>” was not saved on “<bdi>{name}</bdi>
          ”. {refusal}
        </span>
        <Button onPress={() => outline.reveal(uri)}>Go back to it</Button>
        <Button onPress={() => drafts.drop(id)}>Discard</Button>
      </div>
    ));
}
