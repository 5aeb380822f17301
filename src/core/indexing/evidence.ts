import { continuesPhrase, fitsNounPhrase, tagOf, wordOf } from '../text/token';
import type { Setting, TitledDocument } from './method';
import { finderFor, type SubjectMention } from './subject-finder';

/** The first words of a text say most about it, so a mention's weight is halved by these places. */
const OPENING = 60;
const INTRODUCTION = 500;

const NONE: number[] = [];

/** What a document's words say of one subject. */
export class Evidence {
  /** Its mentions, and how many of them are of each kind. */
  count = 0;
  outer = 0;
  whole = 0;
  preferred = 0;
  verbatim = 0;
  reworded = 0;
  inTitle = 0;
  /** Mentions, weighted by how early they come. */
  opening = 0;
  introduction = 0;
  first = Infinity;
  last = 0;
  /** The words in its longest mention. */
  length = 0;
  /** Looser matches, which are no mentions. */
  derived = 0;
  scattered = 0;
  inside = 0;
  looseOpening = 0;
  /** The other subjects that its label names. Empty once any mention is of this subject alone. */
  rivals = NONE;
}

const earliness = (at: number, half: number): number => 1 / (1 + (at * at) / (half * half));

export function evidenceOf(document: TitledDocument, setting: Setting): Map<number, Evidence> {
  const { tokens, titleEnd } = document;
  const found = new Map<number, Evidence>();
  const of = (subject: number): Evidence => {
    let evidence = found.get(subject);
    if (!evidence) found.set(subject, (evidence = new Evidence()));
    return evidence;
  };
  const mentions = finderFor(setting).find(document, ({ subject }, looseness, from) => {
    const evidence = of(subject);
    if (looseness === 'together') evidence.derived++;
    else if (looseness === 'scattered') evidence.scattered++;
    else evidence.inside++;
    evidence.looseOpening += earliness(from, OPENING);
  });
  const isInPhrase = (at: number): boolean => fitsNounPhrase(tagOf(tokens[at]));
  let outer = { from: 0, to: 0 };
  mentions.forEach((mention, i) => {
    const { from, to, label } = mention;
    const evidence = of(mention.id);
    if (evidence.count === 0 || evidence.rivals.length > 0) evidence.rivals = rivalsOf(mentions, i);
    if (to > outer.to) outer = mention;
    const runsOn = continuesPhrase(tokens, to) && isInPhrase(to);
    const isContinued = from > 0 && continuesPhrase(tokens, from) && isInPhrase(from - 1);
    const lastWord = setting.lexicon.texts[wordOf(tokens[to - 1])];
    evidence.count++;
    if (outer.from === from && outer.to === to) evidence.outer++;
    evidence.whole += (Number(!runsOn) + Number(!isContinued)) / 2;
    if (label.role === 'prefLabel') evidence.preferred++;
    if (label.text.endsWith(lastWord.slice(1))) evidence.verbatim++;
    if (mention.isReworded) evidence.reworded++;
    if (from < titleEnd) evidence.inTitle++;
    evidence.opening += earliness(from, OPENING);
    evidence.introduction += earliness(from, INTRODUCTION);
    evidence.first = Math.min(evidence.first, from);
    evidence.last = from;
    evidence.length = Math.max(evidence.length, to - from);
  });
  return found;
}

function rivalsOf(mentions: SubjectMention[], i: number): number[] {
  const { from, to } = mentions[i];
  let rivals = NONE;
  for (const step of [-1, 1])
    for (let j = i + step; mentions[j]?.from === from && mentions[j].to === to; j += step)
      rivals = [...rivals, mentions[j].id];
  return rivals;
}
