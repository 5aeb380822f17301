import { Ban, ListX, Pin, PinOff } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { Keyword, SelectionSource, TermEvidence } from '../../../contract/selection';
import { useCall } from '../../bridge/queries';
import { Button, IconButton } from '../../components/Button';
import { counted, formatCount, formatRate } from '../../components/format';
import { ErrorState } from '../../components/States';
import { Passages } from './Passages';
import type { TermMarks } from './useTermMarks';
import { Variants } from './Variants';

interface Props {
  source: SelectionSource;
  termKey: string;
  /** Undefined for a term that is not in the list. */
  keyword: Keyword | undefined;
  marks: TermMarks | null;
  onChoose: (key: string) => void;
}

const share = new Intl.NumberFormat('en-GB', { style: 'percent', maximumSignificantDigits: 2 });

export function Evidence({ source, termKey, keyword, marks, onChoose }: Props): ReactNode {
  const query = useCall('selection.term', { source, key: termKey }, { keepPrevious: true });
  const { data: evidence, error } = query;
  const pane = useRef<HTMLElement>(null);
  const follow = (key: string): void => {
    // The link goes with the old term's evidence, and would take the keyboard's place with it.
    pane.current?.focus();
    onChoose(key);
  };
  return (
    <aside
      ref={pane}
      tabIndex={-1}
      className="evidence"
      aria-label="Evidence"
      data-stale={query.isPlaceholderData || undefined}
    >
      {error && <ErrorState title="No evidence for this term" error={error} onRetry={query.refetch} />}
      {!error && evidence && (
        <>
          <Heading evidence={evidence} keyword={keyword} marks={marks} settled={!query.isPlaceholderData} />
          <div className="evidence-body" key={evidence.key}>
            <Rates evidence={evidence} />
            <Variants variants={evidence.variants} />
            {evidence.standsInFor.length > 0 && (
              <section>
                <h3
                  className="section-heading"
                  title="Terms that occur with it, so that the list need not hold them too"
                >
                  Stands in for
                </h3>
                <ul className="related-terms" aria-label="Stands in for">
                  {evidence.standsInFor.map((other) => (
                    <li key={other.key} title={`Takes ${share.format(other.share)} of this term’s weight`}>
                      <Button variant="link" onPress={() => follow(other.key)}>
                        <span className="clip">{other.term}</span>
                      </Button>
                    </li>
                  ))}
                </ul>
              </section>
            )}
            {!query.isPlaceholderData && (
              <Passages
                key={JSON.stringify(source)}
                source={source}
                termKey={evidence.key}
                term={evidence.term}
              />
            )}
          </div>
        </>
      )}
    </aside>
  );
}

function Heading(
  props: Pick<Props, 'keyword' | 'marks'> & { evidence: TermEvidence; settled: boolean },
): ReactNode {
  const { evidence, keyword, marks, settled } = props;
  const spellings = {
    term: evidence.term,
    variants: evidence.variants.map(({ text }) => text),
    pinnedAs: settled ? keyword?.pinnedAs : undefined,
  };
  const pinned = marks?.isPinned(spellings);
  return (
    <div className="evidence-heading">
      <div className="grow">
        <h2>{evidence.term}</h2>
        <p className="muted">
          {counted(evidence.count, 'time')} in {counted(evidence.documents, 'document')}
          {settled && (keyword ? ` · rank\u00a0${formatCount(keyword.rank)}` : ' · not in the list')}
        </p>
      </div>
      {marks && (
        <>
          <IconButton
            icon={pinned ? PinOff : Pin}
            label={pinned ? 'Unpin this term' : 'Pin this term'}
            onPress={() => marks.togglePin(spellings)}
          />
          <IconButton icon={Ban} label="Block this term" onPress={() => marks.block(spellings)} />
          <IconButton
            icon={ListX}
            label="Add this term to the stop list"
            onPress={() => marks.stop(spellings)}
          />
        </>
      )}
    </div>
  );
}

function Rates({ evidence: { targetRate, contextRate } }: { evidence: TermEvidence }): ReactNode {
  const greatest = Math.max(targetRate, contextRate) || 1;
  const bar = (name: string, rate: number): ReactNode => (
    <>
      <dt>{name}</dt>
      <dd className="rate-track" aria-hidden>
        <span className={name.toLowerCase()} style={{ width: `${(100 * rate) / greatest}%` }} />
      </dd>
      <dd className="number">{formatRate(rate)}</dd>
    </>
  );
  return (
    <section>
      <h3 className="section-heading">Per million words</h3>
      <dl className="rates">
        {bar('Target', targetRate)}
        {bar('Context', contextRate)}
      </dl>
    </section>
  );
}
