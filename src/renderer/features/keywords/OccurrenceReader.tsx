import { useQuery, type UseQueryOptions } from '@tanstack/react-query';
import { ChevronDown, ChevronUp, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Heading } from 'react-aria-components';
import type { Highlight } from '../../../contract/documents';
import type { Passage } from '../../../contract/selection';
import { Button, IconButton } from '../../components/Button';
import { formatCount } from '../../components/format';
import { Modal } from '../../components/Modal';
import { Reader } from '../../components/Reader';

interface Props {
  highlightsIn: (document: number) => UseQueryOptions<Highlight[]>;
  term: string;
  passage: Passage;
  onClose: () => void;
}

/** A passage's whole document, with every occurrence of the term marked. */
export function OccurrenceReader({ highlightsIn, term, passage, onClose }: Props): ReactNode {
  const [only] = useState([passage.highlight]);
  const [current, setCurrent] = useState(passage.highlight);
  const { data: highlights = only } = useQuery(highlightsIn(passage.document));
  const index = highlights.findIndex(({ part, start }) => part === current.part && start === current.start);
  const step = (by: number): void =>
    setCurrent(highlights[(index + by + highlights.length) % highlights.length]);

  return (
    <Modal className="reader-modal" onClose={onClose}>
      <div className="toolbar">
        <Heading slot="title" className="grow clip">
          “{term}” in {passage.title}
        </Heading>
        <span className="muted tabular" role="status">
          {formatCount(index + 1)} of {formatCount(highlights.length)}
        </span>
        <IconButton
          icon={ChevronUp}
          label="Previous occurrence"
          isDisabled={highlights.length < 2}
          onPress={() => step(-1)}
        />
        <IconButton
          icon={ChevronDown}
          label="Next occurrence"
          isDisabled={highlights.length < 2}
          onPress={() => step(1)}
        />
        <Button variant="quiet" className="icon-only" icon={X} aria-label="Close" onPress={onClose} />
      </div>
      <Reader number={passage.document} highlights={highlights} current={current} />
    </Modal>
  );
}
