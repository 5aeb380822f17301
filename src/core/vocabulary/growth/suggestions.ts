import { search } from '../browse/search';
import { fold } from '../ordering';
import type { Term } from '../terms';
import type { Clues } from './clues';
import { contrastOf } from './contrast';
import { conceptsHeading } from './heads';
import type { LabelIndex } from './label-index';
import { likelyParents } from './likely-parents';
import type { Alike } from './meanings';
import { CLOSE } from './propose-by-meaning';
import { isAcronym } from './wording';

export interface Suggested {
  uri: Term;
  reason: string;
  isLikely: boolean;
}

const MOST_SUGGESTED = 6;
const SEARCHED_PER_WORD = 40;
const LEAST_LIKENESS = 0.4;
const LIKELY = 0.8;
/** From here up, the likeliest parent was the true one more often than not. */
const LIKELY_PARENT = 0.35;
const LEAST_SIMILARITY = 0.5;

/** Sums the weights for each concept, and keeps the weightiest reason. */
class Ballot {
  private readonly votes = new Map<Term, { uri: Term; reason: string; best: number; sum: number }>();

  add(uri: Term, weight: number, reason: string): void {
    const vote = this.votes.get(uri) ?? { uri, reason, best: 0, sum: 0 };
    if (reason === vote.reason && vote.sum > 0) return;
    this.votes.set(uri, {
      ...vote,
      sum: vote.sum + weight,
      ...(weight > vote.best && { reason, best: weight }),
    });
  }

  /** `weigh` takes the share of the term's documents that a concept is in. */
  addCompanions(
    clues: Clues<string>,
    index: LabelIndex,
    weigh: (share: number, documents: number) => number,
  ): void {
    for (const { other, together, documents } of clues.companions) {
      const weight = weigh(together / clues.documents, documents);
      if (together > 1 && weight > 0)
        for (const { uri } of index.findCurrent(other))
          this.add(uri, weight, `in ${together} of its ${clues.documents} documents`);
    }
  }

  result(): Suggested[] {
    return [...this.votes.values()]
      .sort((a, b) => b.sum - a.sum)
      .slice(0, MOST_SUGGESTED)
      .map(({ uri, reason, best }) => ({ uri, reason, isLikely: best >= LIKELY }));
  }
}

/** `alike` holds the concepts nearest in meaning, and is null without a model. */
export function suggestBroader(
  term: string,
  clues: Clues<string>,
  index: LabelIndex,
  alike: Alike[] | null,
): Suggested[] {
  const ballot = new Ballot();
  const head = 'shares its head noun';
  if (!alike) for (const { uri } of conceptsHeading(term, index)) ballot.add(uri, 1, head);
  for (const { uri, chance, isHead, children, isByChildren } of alike
    ? likelyParents(term, alike, index)
    : []) {
    const weight = (LIKELY * chance) / LIKELY_PARENT;
    if (isHead) ballot.add(uri, Math.max(LIKELY, weight), head);
    else
      ballot.add(
        uri,
        weight,
        isByChildren
          ? `has “${index.catalogue.thesaurus.name(children[0].uri, index.language)}” under it`
          : 'close in meaning',
      );
  }
  for (const { type, other, cue } of clues.statements)
    if (type === 'kind')
      for (const { uri } of index.findCurrent(other)) ballot.add(uri, 0.8, `the text says “${cue}”`);
  ballot.addCompanions(clues, index, (share, documents) =>
    documents > clues.documents && share >= 0.5 ? share / 2 : 0,
  );
  return ballot.result();
}

export function suggestSynonyms(
  wordings: string[],
  clues: Clues<string>,
  index: LabelIndex,
  alike: Alike[] | null,
): Suggested[] {
  const [term] = wordings;
  const { catalogue, language } = index;
  const ballot = new Ballot();
  for (const { uri, label } of wordings.flatMap((text) => index.findCurrent(text)))
    ballot.add(uri, 4, `has the label “${label.text}”`);
  for (const { type, other, cue } of clues.statements)
    if (type === 'alias')
      for (const { uri } of index.findCurrent(other)) ballot.add(uri, 2, `the text says “${cue}”`);
  const initials = initialsOf(term);
  if (initials.length > 2)
    for (const { uri } of index.findCurrent(initials)) ballot.add(uri, 1, 'its initials');
  if (isAcronym(term))
    for (const { other } of clues.companions)
      if (initialsOf(other) === term.replace(/s$|\./g, ''))
        for (const { uri } of index.findCurrent(other)) ballot.add(uri, 1.5, 'has these initials');

  const words = fold(term)
    .split(' ')
    .filter((word) => word.length > 3);
  const worded = new Map<Term, number>();
  for (const text of [term, ...words.map((word) => word.slice(0, Math.max(4, word.length - 3)))])
    for (const { uri, label } of search(catalogue, {
      text,
      language,
      kinds: ['concept'],
      limit: SEARCHED_PER_WORD,
    }))
      if (label && catalogue.entries.get(uri)?.status !== 'deprecated')
        worded.set(uri, Math.max(worded.get(uri) ?? 0, likeness(term, label.text)));
  for (const { uri, label, similarity } of alike ?? []) {
    const contrast = contrastOf(term, label.text, language);
    if (similarity < LEAST_SIMILARITY || contrast === 'opposed') continue;
    const isKind = contrast === 'longer' || contrast === 'shorter';
    const weight = LIKELY * (similarity / CLOSE) ** 2 * (isKind ? 0.7 : 1);
    // Likeness in wording is part of likeness in meaning, and must not count twice.
    if (weight < (worded.get(uri) ?? 0)) continue;
    worded.delete(uri);
    ballot.add(
      uri,
      weight,
      label.role === 'prefLabel' ? 'close in meaning' : `close in meaning to “${label.text}”`,
    );
  }
  for (const [uri, weight] of worded)
    if (weight >= LEAST_LIKENESS) ballot.add(uri, weight, 'similar wording');
  ballot.addCompanions(
    clues,
    index,
    (share, documents) => (share * clues.documents) / (clues.documents + documents) / 2,
  );
  return ballot.result();
}

const initialsOf = (text: string): string =>
  text
    .split(/[ -]/)
    .filter((word) => word.length > 2 && word !== 'and')
    .map((word) => word[0].toUpperCase())
    .join('');

/** Dice's coefficient over runs of three letters. */
function likeness(a: string, b: string): number {
  const [first, second] = [a, b].map((text) => {
    const padded = ` ${fold(text)} `;
    return new Set(Array.from({ length: padded.length - 2 }, (_, at) => padded.slice(at, at + 3)));
  });
  return (2 * first.intersection(second).size) / (first.size + second.size || 1);
}
