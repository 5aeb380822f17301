import type { ReactNode } from 'react';
import type { FingerprintTerm } from '../../../contract/comparing';
import { formatCount } from '../../components/format';
import { VirtualGrid, type Column } from '../../components/VirtualGrid';
import { formatWeight, heaviest, LETTERS } from './sides';

interface Props {
  terms: FingerprintTerm[];
  selected: number;
  onSelect: (index: number) => void;
}

/** One set's bars run right from the terms. With two, the first set's are their mirror image. */
export function FingerprintGrid({ terms, selected, onSelect }: Props): ReactNode {
  const isPair = terms[0].usage.length === 2;
  const most = heaviest(terms);
  const term: Column<FingerprintTerm> = {
    id: 'term',
    header: 'Term',
    width: 'minmax(120px, 1fr)',
    className: 'term-name',
    cell: ({ term }) => (
      <bdi className="term" title={term}>
        {term}
      </bdi>
    ),
  };
  const ofSide = (side: number): Column<FingerprintTerm>[] => [
    {
      id: `weight ${side}`,
      header: isPair ? `Weight in ${LETTERS[side]}` : 'Weight',
      hint: 'The term’s share of the set’s mentions of all the terms',
      width: isPair ? 'minmax(110px, 1fr)' : '2fr',
      className: `weight side-${side}`,
      cell: ({
        usage: {
          [side]: { weight },
        },
      }) => (
        <>
          <span className="weight-bar" style={{ width: `calc((100% - 48px) * ${weight / most})` }} />
          <span className="muted tabular">{weight > 0 ? formatWeight(weight) : '–'}</span>
        </>
      ),
    },
    {
      id: `documents ${side}`,
      header: 'Docs',
      hint: 'Documents that mention the term',
      width: '58px',
      className: 'number muted',
      cell: ({ usage }) => formatCount(usage[side].documents),
    },
  ];
  return (
    <VirtualGrid
      label="Fingerprint"
      className={isPair ? 'fingerprint pair' : 'fingerprint'}
      columns={isPair ? [...ofSide(0).reverse(), term, ...ofSide(1)] : [term, ...ofSide(0)]}
      count={terms.length}
      rowAt={(index) => terms[index]}
      selected={selected}
      onSelect={onSelect}
    />
  );
}
