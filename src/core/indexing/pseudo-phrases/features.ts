import type { Subjects } from '../subjects';
import type { Candidates } from './candidates';
import type { Usage } from './usage';

export interface Features {
  tf: number;
  idf: number;
  tfIdf: number;
  /** Positions, as shares of the document. */
  first: number;
  last: number;
  spread: number;
  length: number;
  /** Its links to other concepts, those to other candidates, and the share that the second are of the first. */
  degree: number;
  candidateDegree: number;
  degreeRatio: number;
  /** The share of the training documents that were given it. */
  keyphraseness: number;
}

/**
 * Each candidate's features, by its subject's number. A training document comes with its own `gold`,
 * and is left out of the usage, so that it looks to the learner as a new document will.
 */
export function featuresOf(
  candidates: Candidates,
  words: number,
  subjects: Subjects,
  usage: Usage,
  gold?: Set<number>,
): [subject: number, features: Features][] {
  const own = gold ? 1 : 0;
  const documents = usage.documents - own;
  return Array.from(candidates.values(), ({ subject, count, first, last, length }) => {
    const tf = count / words;
    const idf = Math.log2((documents + 1) / (usage.matched[subject] - own + 1));
    const links = subjects.linksOf(subject).all;
    const candidateDegree = links.reduce((sum, other) => sum + Number(candidates.has(other)), 0);
    const given = usage.given[subject] - (gold?.has(subject) ? 1 : 0);
    const features = {
      tf,
      idf,
      tfIdf: tf * idf,
      first: first / words,
      last: last / words,
      spread: (last - first) / words,
      length,
      degree: links.length,
      candidateDegree,
      degreeRatio: candidateDegree / Math.max(1, links.length),
      keyphraseness: given / Math.max(1, documents),
    };
    return [subject, features];
  });
}
