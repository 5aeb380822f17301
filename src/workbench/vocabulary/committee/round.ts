import { createHash, randomBytes } from 'node:crypto';
import type { Term } from '../../../core/vocabulary/terms';

/** The kind of record that rounds are kept as, by their code. */
export const ROUNDS = 'committee-round';

/** What is needed to work out again what a sheet said when it went out. */
export interface Round {
  code: string;
  revision: number;
  sentAt: string;
  languages: string[];
  onlyCandidates: boolean;
}

export const newCode = (): string => `h${randomBytes(3).toString('hex')}`;

/**
 * Each row names its round, so that it survives sorting and saving as CSV. The rest is a hash, since
 * a number would lead to another concept when a spreadsheet counts it up to fill a new row.
 */
export const rowId = (code: string, concept: Term): string =>
  `${code}-${createHash('sha256').update(concept).digest('hex').slice(0, 14)}`;

export const codeIn = (id: string): string | undefined => /^(h[\da-f]{6})-[\da-f]{14}$/.exec(id)?.[1];
