import { useState, type ReactNode } from 'react';
import { ComboBox, Input, ListBox, ListBoxItem, Popover } from 'react-aria-components';
import type { SearchHit } from '../../../contract/vocabulary';
import { useCall } from '../../bridge/queries';
import { useVocabulary } from './vocabulary-context';

interface Props {
  label: string;
  placeholder?: string;
  autoFocus?: boolean;
  kinds?: ('concept' | 'collection' | 'scheme')[];
  /** URIs that are not to be offered. Deprecated concepts never are. */
  except?: string[];
  /** The box is empty again afterwards. */
  onPick: (hit: SearchHit) => void;
}

/** Completes what is typed with the vocabulary's concepts, by any of their labels. */
export function ConceptPicker({
  label,
  placeholder,
  autoFocus,
  kinds,
  except = [],
  onPick,
}: Props): ReactNode {
  const { vocabulary, language } = useVocabulary();
  const [text, setText] = useState('');
  const input = { vocabulary: vocabulary.id, language, text, kinds, limit: 20 };
  const found = useCall('vocabulary.search', input, { keepPrevious: true });
  const hits = (found.data ?? []).filter(
    ({ uri, status }) => status !== 'deprecated' && !except.includes(uri),
  );

  function pick(hit: SearchHit | undefined): void {
    if (!hit) return;
    setText('');
    onPick(hit);
  }

  return (
    <ComboBox
      aria-label={label}
      className="concept-picker"
      items={hits}
      inputValue={text}
      selectedKey={null}
      allowsEmptyCollection
      onInputChange={setText}
      onSelectionChange={(key) => pick(hits.find(({ uri }) => uri === key))}
    >
      <Input autoFocus={autoFocus} placeholder={placeholder} />
      <Popover className="completions" placement="bottom start" offset={2}>
        <ListBox<SearchHit> renderEmptyState={() => <p className="muted">Nothing has that name.</p>}>
          {(hit) => (
            <ListBoxItem id={hit.uri} textValue={hit.label}>
              {hit.entry && <span className="muted">{hit.entry.text} → </span>}
              {hit.label} {hit.context && <small>in {hit.context}</small>}
            </ListBoxItem>
          )}
        </ListBox>
      </Popover>
    </ComboBox>
  );
}
