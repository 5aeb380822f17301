import type { FingerprintTerm } from '../../../contract/comparing';
import type { DocumentSet } from '../../../contract/documents';
import { criteriaOf } from '../../../contract/narrowing';

export const LETTERS = ['A', 'B'];

export const sideColour = (side: number): string => `var(--series-${side + 1})`;

/** Short enough for a heading: the values that pick the set, or else its corpus. */
export const shortName = (set: DocumentSet): string =>
  criteriaOf(set)
    .map(({ value }) => value)
    .join(' · ') || set.corpus;

const percent = new Intl.NumberFormat('en-GB', { style: 'percent', minimumFractionDigits: 1 });

export const formatWeight = (weight: number): string =>
  weight > 0 && weight < 0.0005 ? '<0.1%' : percent.format(weight);

/** SVG text does not clip itself. */
export function shorten(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
}

/** The length of the longest bar, which both sides share. */
export const heaviest = (terms: FingerprintTerm[]): number =>
  terms.reduce((most, { usage }) => Math.max(most, ...usage.map(({ weight }) => weight)), 0);
