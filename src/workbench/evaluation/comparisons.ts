import type { Disagreement, EvaluationOutputs } from '../../contract/evaluation';
import {
  mostDisputed,
  overlapOf,
  rolling,
  type AnswerTally,
  type Overlap,
} from '../../core/evaluation/agreement';
import { ratio } from '../../core/evaluation/measures';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';

const MOST_LISTED = 100;

export type LabelOf = (answer: string) => string;

export interface Answer {
  answer: string;
  /** Where the same answer can be written in several ways. */
  written?: string;
}

/** A document with its right answers, or with the first indexer's. */
export interface GoldDocument {
  number: number;
  id: string;
  title: string;
  gold: string[];
  /** How each of `gold` is written here, where that can vary. */
  written?: string[];
}

/** What each side said of each document, kept with an evaluation. An answer is its place in `answers`. */
export interface Comparisons {
  /** Null where the sides were free to give any number. */
  k: number | null;
  answers: string[];
  labels: string[];
  documents: (Omit<GoldDocument, 'gold' | 'written'> & {
    first: number[];
    seconds: number[][];
    /** This document's own spellings, where they differ from `labels`. */
    respelled?: Record<number, string>;
  })[];
}

/** `seconds` has, for each contender, its answers for each document. */
export function packComparisons(
  documents: GoldDocument[],
  seconds: Answer[][][],
  k: number | null,
  labelOf: LabelOf,
): Comparisons {
  const answers = [
    ...new Set([...documents.flatMap(({ gold }) => gold), ...seconds.flat(2).map(({ answer }) => answer)]),
  ];
  const places = new Map(answers.map((answer, place) => [answer, place]));
  const pack = (list: string[]): number[] => list.map((answer) => places.get(answer) as number);
  return {
    k,
    answers,
    labels: answers.map(labelOf),
    documents: documents.map(({ number, id, title, gold, written }, i) => {
      const given = seconds.map((side) => side[i]);
      const all = [...gold.map((answer, j) => ({ answer, written: written?.[j] })), ...given.flat()];
      const spellings = new Map(all.toReversed().map((each) => [each.answer, each.written]));
      const respelled = Object.fromEntries(
        [...spellings].flatMap(([answer, spelling]) =>
          spelling && spelling !== labelOf(answer) ? [[places.get(answer), spelling]] : [],
        ),
      );
      const packed = given.map((list) => pack(list.map(({ answer }) => answer)));
      return { number, id, title, first: pack(gold), seconds: packed, respelled };
    }),
  };
}

export const disagreements = (
  overlaps: Overlap[],
  countOf: (tally: AnswerTally) => number,
  labelOf: LabelOf,
): Disagreement[] =>
  mostDisputed(overlaps, countOf)
    .slice(0, MOST_LISTED)
    .map((tally) => ({ ...tally, label: labelOf(tally.answer) }));

export function comparedDocuments(
  { id, contender, disputed, offset, limit }: Parsed<'evaluations.documents'>,
  { project }: TaskContext,
): EvaluationOutputs['evaluations.documents'] {
  const { k, answers, labels, documents } = project.evaluations.read<Comparisons>(id, 'documents');
  const sought = disputed ? answers.indexOf(disputed.answer) : -1;
  const isWanted = ({ onlyFirst, onlySecond }: Overlap<number>): boolean =>
    !disputed ||
    (disputed.by !== 'second' && onlyFirst.includes(sought)) ||
    (disputed.by !== 'first' && onlySecond.includes(sought));
  const found = documents
    .map(({ first, seconds, respelled, ...heading }) => {
      const overlap = overlapOf(first, seconds[contender] ?? []);
      const f1 = k === null ? rolling(overlap) : ratio(2 * overlap.both.length, k + first.length);
      return { heading, overlap, f1, respelled };
    })
    .filter(({ overlap }) => isWanted(overlap))
    .sort((a, b) => a.f1 - b.f1);
  const rows = found.slice(offset, offset + limit).map(({ heading, overlap, f1, respelled }) => {
    const named = (places: number[]): string[] =>
      places.map((place) => (place !== sought && respelled?.[place]) || labels[place]);
    const { both, onlyFirst, onlySecond } = overlap;
    return { ...heading, f1, both: named(both), onlyFirst: named(onlyFirst), onlySecond: named(onlySecond) };
  });
  return { total: found.length, rows };
}
