import { useState, type ReactNode } from 'react';
import type { Basis, FingerprintTerm, Usage } from '../../../contract/comparing';
import type { DocumentSet } from '../../../contract/documents';
import { callQuery } from '../../bridge/queries';
import { counted } from '../../components/format';
import { PassageList } from '../keywords/Passages';
import { SideChoice } from './SideChoice';
import { shortName } from './sides';

interface Props {
  basis: Basis;
  sets: DocumentSet[];
  term: FingerprintTerm;
}

const describe = ({ mentions, documents }: Usage, noun: string): string =>
  mentions === 0 ? 'Not used' : `${counted(mentions, 'time')} in ${counted(documents, noun)}`;

export function FingerprintEvidence({ basis, sets, term: { key, term, usage } }: Props): ReactNode {
  const [side, setSide] = useState(usage[1]?.weight > usage[0].weight ? 1 : 0);
  const about = { basis, set: sets[side], key };
  const options = { isFleeting: true };
  const sides = usage.map((one, i) => ({
    name: shortName(sets[i]),
    detail: describe(one, 'doc'),
    hasPassages: one.mentions > 0,
  }));
  return (
    <aside className="evidence" aria-label="Evidence">
      <div className="evidence-heading">
        <div className="grow">
          <h2>{term}</h2>
          {sets.length === 1 && <p className="muted">{describe(usage[0], 'document')}</p>}
        </div>
      </div>
      <div className="evidence-body">
        {sets.length > 1 && <SideChoice sides={sides} shown={side} onShow={setSide} />}
        <PassageList
          key={side}
          term={term}
          passagesAt={(page) => callQuery('fingerprints.passages', { ...about, ...page }, options)}
          highlightsIn={(document) => callQuery('fingerprints.highlights', { ...about, document }, options)}
        />
      </div>
    </aside>
  );
}
