import { MISSED_KINDS, type ErrorKind, type KeyphraseContender } from './evaluation';
import { estimateCells, estimateColumns } from './evaluation-tables';
import type { Table } from './results';

interface Description {
  name: string;
  /** In the literature. */
  technicalName: string | null;
  rule: string;
  /** What the related phrase of an example is. */
  related?: string;
}

export const ERROR_KINDS: Record<ErrorKind, Description> = {
  frequency: {
    name: 'A lone, repeated word',
    technicalName: 'frequency',
    rule: 'It is a single word that the text has more than once.',
  },
  syntactic: {
    name: 'Not a noun phrase',
    technicalName: 'syntactic',
    rule: 'Nowhere in the text does it stand as a noun phrase.',
  },
  evaluation: {
    name: 'Right, but written another way',
    technicalName: 'evaluation',
    rule: 'It is a missed keyword in another form, order or spacing, or its acronym.',
    related: 'for',
  },
  redundancy: {
    name: 'Repeats a right phrase',
    technicalName: 'redundancy',
    rule: 'It is part of a right phrase that was given too, or another way to write it.',
    related: 'beside',
  },
  overgeneration: {
    name: 'Rides on a frequent word',
    technicalName: 'overgeneration',
    rule: 'It shares a word with a right phrase, and the text has that word three times or more.',
    related: 'beside',
  },
  'other-wrong': { name: 'None of these', technicalName: null, rule: 'It is wrong, and no rule says why.' },
  absent: {
    name: 'Not in the text',
    technicalName: null,
    rule: 'The text does not have it, so it could not be extracted.',
  },
  semantic: {
    name: 'Lost to a look-alike',
    technicalName: 'semantic',
    rule: 'A phrase that was given shares a quarter or more of their words, and each has a word that the other lacks.',
    related: 'lost to',
  },
  infrequency: { name: 'Said only once', technicalName: 'infrequency', rule: 'The text has it only once.' },
  'other-missed': {
    name: 'None of these',
    technicalName: null,
    rule: 'It was missed, and no rule says why.',
  },
};

export const isMissed = (kind: ErrorKind): boolean => MISSED_KINDS.some((missed) => missed === kind);

export const errorTable = (contenders: KeyphraseContender[]): Table => ({
  columns: ['method', 'name', 'of', 'kind', 'count', 'total', ...estimateColumns('share'), 'examples'],
  rows: contenders.flatMap(({ id, name, errors, wrongCount, missedCount }) =>
    errors.map(({ kind, count, share, examples }) => [
      ...[
        id,
        name,
        isMissed(kind) ? 'missed' : 'wrong',
        kind,
        count,
        isMissed(kind) ? missedCount : wrongCount,
      ],
      ...estimateCells(share),
      examples.slice(0, 5).map(({ phrase }) => phrase),
    ]),
  ),
});
