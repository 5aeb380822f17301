import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Suggestion, TermAdvice, TermStanding, TriageTerm } from '../../../../contract/growth';
import type { SelectionSource } from '../../../../contract/selection';
import { Button } from '../../../components/Button';
import { counted } from '../../../components/format';
import { ErrorState } from '../../../components/States';
import { Passages } from '../../keywords/Passages';
import { Variants } from '../../keywords/Variants';
import { Quotations } from './Quotations';

interface Props {
  term: TriageTerm;
  label: string;
  standing: TermStanding;
  source: SelectionSource | null;
  advice: UseQueryResult<TermAdvice>;
  onBroader: (uri: string) => void;
  onSynonym: (uri: string) => void;
}

const SUGGESTIONS_SHOWN = 2;

export function TermPane({ term, label, standing, source, advice, onBroader, onSynonym }: Props): ReactNode {
  const { data, error, refetch } = advice;
  const warrant = data?.warrant;
  const isUndecided = standing.state === 'open' || standing.state === 'later';
  return (
    <>
      <div className="evidence-heading">
        <div className="grow">
          <h2 dir="auto">{label}</h2>
          <p className="muted">
            {counted(term.count, 'time')} in {counted(term.documents, 'document')}
            {warrant?.firstYear && ` · first in ${warrant.firstYear}`}
          </p>
        </div>
      </div>
      {error && <ErrorState title="No evidence for this term" error={error} onRetry={refetch} />}
      {data && (
        <div className="evidence-body">
          <Variants variants={data.variants} />
          {isUndecided && <Suggestions title="May go under" suggestions={data.broader} onPick={onBroader} />}
          {isUndecided && (
            <Suggestions title="May be a synonym of" suggestions={data.synonymOf} onPick={onSynonym} />
          )}
          {source && data.isLive ? (
            <Passages source={source} termKey={term.key} term={term.term} />
          ) : (
            warrant && (
              <section>
                <h3 className="section-heading">Passages kept from {warrant.source}</h3>
                <Quotations quotations={warrant.quotations} />
              </section>
            )
          )}
        </div>
      )}
    </>
  );
}

function Suggestions(props: {
  title: string;
  suggestions: Suggestion[];
  onPick: (uri: string) => void;
}): ReactNode {
  const { title, onPick } = props;
  const suggestions = props.suggestions.filter(({ isLikely }) => isLikely);
  if (suggestions.length === 0) return null;
  return (
    <section>
      <h3 className="section-heading">{title}</h3>
      <ul className="suggestions" aria-label={title}>
        {suggestions.slice(0, SUGGESTIONS_SHOWN).map(({ uri, label, reason }) => (
          <li key={uri} className="row">
            <Button variant="link" className="shrink" preventFocusOnPress onPress={() => onPick(uri)}>
              <span className="clip">{label}</span>
            </Button>
            <small className="clip">{reason}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
