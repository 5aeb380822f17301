import type { ReactNode } from 'react';
import type { ConceptSketch, Link, Proposal } from '../../../../contract/growth';
import { Quotations } from './Quotations';

/** How each link reads between its two ends. */
export const LINK_WORDS: Record<Link['type'], { short: string; long: string }> = {
  broader: { short: 'under', long: 'goes under' },
  narrower: { short: 'over', long: 'goes over' },
  related: { short: 'related to', long: 'is related to' },
  altLabel: { short: 'also called', long: 'is also called' },
  merge: { short: 'merge into', long: 'merges into' },
  exactMatch: { short: 'exact match', long: 'is an exact match of' },
  closeMatch: { short: 'close match', long: 'is a close match of' },
};

export function ProposalPane({ proposal }: { proposal: Proposal }): ReactNode {
  const { link, from, to, reasons, ends } = proposal;
  return (
    <>
      <div className="evidence-heading">
        <h2>
          <bdi>{from}</bdi> <span className="link-words">{LINK_WORDS[link.type].long}</span> <bdi>{to}</bdi>
        </h2>
      </div>
      <div className="evidence-body" role="group" aria-label="Reasons" tabIndex={0}>
        {reasons.map(({ detail, quotations }, i) => (
          <section key={i} className="reason">
            <p>{detail}</p>
            <Quotations quotations={quotations} />
          </section>
        ))}
        {ends.map((end, i) => (
          <Sketch key={i} {...end} />
        ))}
      </div>
    </>
  );
}

function Sketch({ name, vocabulary, uri, broader, synonyms, note }: ConceptSketch): ReactNode {
  const facts = [
    ['Broader', broader.join('; ')],
    ['Used for', synonyms.join('; ')],
    ['Note', note],
    ['URI', vocabulary && uri],
  ].filter(([, text]) => text);
  if (facts.length === 0) return null;
  return (
    <section className="sketch">
      <h3>
        <bdi>{name}</bdi> {vocabulary && <span className="link-words">in {vocabulary}</span>}
      </h3>
      <dl>
        {facts.map(([title, text]) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd dir="auto">{text}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
