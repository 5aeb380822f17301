import { useState, type ReactNode } from 'react';
import type { SearchHit } from '../../../contract/vocabulary';
import { call } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { Completer, type Completion } from './Completer';
import { useVocabulary } from './vocabulary-context';

interface Props {
  label: string;
  placeholder?: string;
  autoFocus?: boolean;
  kinds?: ('concept' | 'collection' | 'scheme')[];
  /** URIs that are not to be offered. Deprecated concepts never are. */
  except?: string[];
  /** The box is empty again afterwards. A promise of `false`, for a refusal, brings the text back. */
  onPick: (hit: SearchHit) => unknown;
  /** Offers to make something of that name, after the matches. */
  onCreate?: (text: string) => unknown;
  /** Escape in an empty box, or a move from it to somewhere else. */
  onLeave?: () => void;
}

const OFFERED = 20;
const MOST_HITS = 500;

/** Completes what is typed with the vocabulary's concepts, by any of their labels. */
export function ConceptPicker(props: Props): ReactNode {
  const { vocabulary, language } = useVocabulary();
  return <ConceptPickerIn vocabulary={vocabulary.id} language={language} {...props} />;
}

/** For a screen that has no vocabulary open. */
export function ConceptPickerIn(props: Props & { vocabulary: number; language: string }): ReactNode {
  const { vocabulary, language, kinds, except = [], onPick, onCreate, onLeave, ...box } = props;
  const [text, setText] = useState('');
  const limit = Math.min(2 * OFFERED + except.length, MOST_HITS);
  const input = { vocabulary, language, text, kinds, limit };
  const found = useCall('vocabulary.search', text.trim() ? input : null, { keepPrevious: true });
  const isCurrent = found.isSuccess && !found.isPlaceholderData && !found.isFetching;
  const offered = (hits: SearchHit[]): SearchHit[] =>
    hits.filter(({ uri, status }) => status !== 'deprecated' && !except.includes(uri)).slice(0, OFFERED);

  function take(outcome: unknown): void {
    setText('');
    if (outcome instanceof Promise)
      void outcome.then((isTaken) => isTaken === false && setText((since) => since || text));
  }

  async function pickBest(): Promise<unknown> {
    const [best] = offered(await call('vocabulary.search', input).catch(() => []));
    return best ? onPick(best) : false;
  }

  const completions = offered(found.data ?? []).map((hit): Completion => ({
    id: hit.uri,
    pick: () => take(onPick(hit)),
    content: (
      <>
        {hit.entry && (
          <span className="muted">
            <bdi>{hit.entry.text}</bdi> →{' '}
          </span>
        )}
        <bdi>{hit.label}</bdi> {hit.notation && <small>{hit.notation} </small>}
        {hit.context && (
          <small>
            in <bdi>{hit.context}</bdi>
          </small>
        )}
      </>
    ),
  }));
  if (onCreate) {
    const content = <>Create “{text.trim()}”</>;
    completions.push({ id: '', content, isLastResort: true, pick: () => take(onCreate(text)) });
  }

  return (
    <Completer
      {...box}
      text={text}
      onText={setText}
      completions={completions}
      whenEmpty={found.error?.message ?? (found.data ? 'Nothing has that name.' : null)}
      onEarlyEnter={isCurrent ? undefined : () => take(pickBest())}
      onLeave={onLeave && (() => text.trim() || onLeave())}
    />
  );
}
