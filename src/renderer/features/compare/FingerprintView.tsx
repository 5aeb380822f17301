import { Info, SearchX } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import type { Fingerprints, FingerprintTerm } from '../../../contract/comparing';
import type { DocumentSet } from '../../../contract/documents';
import type { Table } from '../../../contract/results';
import { Button } from '../../components/Button';
import { describeSet } from '../../components/conditions';
import { Select } from '../../components/fields';
import { counted, formatCount } from '../../components/format';
import { ExportMenu } from '../../components/results/ExportMenu';
import { EmptyState } from '../../components/States';
import { useWorkspace } from '../shell/workspace-context';
import { FingerprintChart } from './FingerprintChart';
import { FingerprintEvidence } from './FingerprintEvidence';
import { FingerprintGrid } from './FingerprintGrid';
import { LETTERS, shortName, sideColour } from './sides';
import type { BasisOption } from './useBasis';

interface Props {
  fingerprints: Fingerprints;
  over: BasisOption;
  sets: DocumentSet[];
}

const ORDERS = [
  ['weight', 'Heaviest first'],
  ['first', 'Most like A first'],
  ['second', 'Most like B first'],
] as const;
const MOST_NAMED = 6;

function fingerprintTable(terms: FingerprintTerm[], sets: DocumentSet[]): Table {
  const isPair = sets.length === 2;
  const ofSets = sets.flatMap((set) =>
    ['weight', 'mentions', 'documents'].map((name) => (isPair ? `${name} (${describeSet(set)})` : name)),
  );
  return {
    columns: ['term', ...ofSets, ...(isPair ? ['g2'] : [])],
    rows: terms.map(({ term, usage, lean }) => [
      term,
      ...usage.flatMap(({ weight, mentions, documents }) => [weight, mentions, documents]),
      ...(isPair ? [lean] : []),
    ]),
  };
}

export function FingerprintView({ fingerprints, over, sets }: Props): ReactNode {
  const { sought, similarity } = fingerprints;
  const [{ order }, change] = useWorkspace().comparing;
  const [chosenKey, choose] = useState<string>();
  const chart = useRef<HTMLDivElement>(null);
  if (fingerprints.terms.length === 0) {
    return (
      <EmptyState icon={SearchX} title="These documents use none of the terms">
        {fingerprints.notes.join(' ')} {counted(sought, 'term')} {sought === 1 ? 'was' : 'were'} looked for.
        Choose other documents, or other terms to profile them over.
      </EmptyState>
    );
  }

  const sign = { weight: 0, first: 1, second: -1 }[order];
  const terms = fingerprints.terms.toSorted((a, b) => sign * (b.lean - a.lean));
  const selected = Math.max(
    0,
    terms.findIndex(({ key }) => key === chosenKey),
  );
  const name = `Fingerprint${sets.length > 1 ? 's' : ''} of ${sets.map(shortName).join(' and ')}`;
  const blank = LETTERS[fingerprints.sets.findIndex(({ mentions }) => mentions === 0)];
  const notes = blank
    ? [
        ...fingerprints.notes,
        `${blank} uses none of these terms. Choose terms that cover both sets, such as the keywords of the whole corpus.`,
      ]
    : fingerprints.notes;
  const coverage = fingerprints.sets.map(
    ({ documents, withTerms }, side) =>
      `${sets.length > 1 ? `${LETTERS[side]}: ` : ''}found in ${formatCount(withTerms)} of ${counted(documents, 'document')}`,
  );
  return (
    <div className="results">
      <div className="result-views">
        <div className="compare-heading">
          <h2
            className="grow clip"
            title={similarity === null ? undefined : 'The weight that the two fingerprints have in common'}
          >
            {similarity === null ? name : `${Math.round(100 * similarity)}% alike`}
          </h2>
          {similarity !== null && (
            <Select
              label="Order"
              hideLabel
              value={order}
              options={ORDERS}
              onChange={(next) => change({ order: next })}
            />
          )}
          <ExportMenu
            name={name}
            table={() => fingerprintTable(terms, sets)}
            chart={() => ({
              element: chart.current,
              title: `${name} · ${over.name}`,
              legend: sets.map((set, side) => ({ label: describeSet(set), colour: sideColour(side) })),
            })}
          />
        </div>
        {similarity !== null && <Distinctions fingerprints={fingerprints} sets={sets} onChoose={choose} />}
        {notes.length > 0 && (
          <div className="notes" role="note">
            <Info aria-hidden />
            <p>{notes.join(' ')}</p>
          </div>
        )}
        <FingerprintGrid terms={terms} selected={selected} onSelect={(index) => choose(terms[index].key)} />
        <div className="status-bar">
          <span className="clip" role="status">
            {[`${formatCount(terms.length)} of ${counted(sought, 'term')}`, ...coverage].join(' · ')}
          </span>
        </div>
        <div ref={chart} className="for-export" aria-hidden>
          <FingerprintChart terms={terms} />
        </div>
      </div>
      <FingerprintEvidence key={terms[selected].key} basis={over.basis} sets={sets} term={terms[selected]} />
    </div>
  );
}

function Distinctions({
  fingerprints,
  sets,
  onChoose,
}: Omit<Props, 'over'> & { onChoose: (key: string) => void }): ReactNode {
  const { terms, distinguishing } = fingerprints;
  return (
    <div className="distinctions">
      {distinguishing.map((keys, side) => (
        <section key={side} className={`side-${side}`} aria-label={`What sets ${LETTERS[side]} apart`}>
          <h3 className="section-heading clip">
            More in {LETTERS[side]}, <bdi>{shortName(sets[side])}</bdi>
          </h3>
          {keys.length === 0 && <p className="muted">No term clearly sets it apart.</p>}
          <ul className="related-terms">
            {keys.slice(0, MOST_NAMED).map((key) => (
              <li key={key}>
                <Button variant="link" onPress={() => onChoose(key)}>
                  <span className="clip">{terms.find((term) => term.key === key)?.term}</span>
                </Button>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
