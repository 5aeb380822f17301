import type { TermName, Trends } from '../../../contract/trends';

/** A term, in one period or, for null, in all of them. */
export interface Spot extends TermName {
  period: string | null;
}

export interface ViewProps {
  trends: Trends;
  chosen: Spot | undefined;
  onChoose: (spot: Spot) => void;
}

export const spotAt = ({ key, term }: TermName, period: string | null): Spot => ({ key, term, period });

export const isSameTerm = (a: TermName, b: TermName | undefined): boolean =>
  a.key && b?.key ? a.key === b.key : a.term.toLowerCase() === b?.term.toLowerCase();
