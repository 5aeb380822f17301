import type { KeyedPhrase } from './phrase-matching';
import type { PhrasePlaces } from './phrase-places';

export type WrongKind =
  'frequency' | 'syntactic' | 'evaluation' | 'redundancy' | 'overgeneration' | 'other-wrong';
export type MissedKind = 'absent' | 'semantic' | 'infrequency' | 'other-missed';

export interface PhraseError {
  kind: WrongKind | MissedKind;
  phrase: string;
  /** The other phrase that the rule rests on. */
  related: string | null;
}

/** A word that a text has this often is one of its frequent words. */
const FREQUENT = 3;
/** The share of their words at which TopicRank merges two phrases. */
const LOOKS_ALIKE = 0.25;
/** As stems. */
const SMALL_WORDS = new Set('a an and for in of on s the to d de des du l la le les'.split(' '));

const contentOf = ({ stems }: KeyedPhrase): string[] => stems.filter((stem) => !SMALL_WORDS.has(stem));

const isAcronymOf = ({ written }: KeyedPhrase, long: KeyedPhrase): boolean =>
  [long.stems, contentOf(long)].some((stems) => {
    const initials = stems.map((stem) => stem[0]).join('');
    return stems.length > 1 && [initials, `${initials}s`].includes(written.toLowerCase());
  });

/** The same words in another form, order or spacing, or as an acronym. */
const isVariant = (a: KeyedPhrase, b: KeyedPhrase): boolean =>
  a.stems.join('') === b.stems.join('') ||
  (contentOf(a).length > 0 && contentOf(a).sort().join(' ') === contentOf(b).sort().join(' ')) ||
  isAcronymOf(a, b) ||
  isAcronymOf(b, a);

const isPartOf = (part: KeyedPhrase, whole: KeyedPhrase): boolean =>
  ` ${whole.stems.join(' ')} `.includes(` ${part.stems.join(' ')} `);

function looksAlike(a: KeyedPhrase, b: KeyedPhrase): boolean {
  const [ours, theirs] = [new Set(contentOf(a)), new Set(contentOf(b))];
  if (ours.isSubsetOf(theirs) || theirs.isSubsetOf(ours)) return false;
  return ours.intersection(theirs).size >= LOOKS_ALIKE * ours.union(theirs).size;
}

/** A rule gives the phrase that it rests on, or true where it needs none. */
type Rule = [kind: PhraseError['kind'], fits: (phrase: KeyedPhrase) => KeyedPhrase | boolean | undefined];

/** In each scheme the first rule that fits applies, so an error may have a kind in both. */
function sortBy(schemes: Rule[][], otherwise: PhraseError['kind'], phrase: KeyedPhrase): PhraseError[] {
  const errors = schemes.flatMap((rules): PhraseError[] => {
    for (const [kind, fits] of rules) {
      const found = fits(phrase);
      if (found) return [{ kind, phrase: phrase.written, related: found === true ? null : found.written }];
    }
    return [];
  });
  return errors.length > 0 ? errors : [{ kind: otherwise, phrase: phrase.written, related: null }];
}

/** Sorts one document's errors by the schemes of the key concept error analysis, and of Hasan and Ng (2014). */
export function sortErrors(
  given: KeyedPhrase[],
  gold: KeyedPhrase[],
  places: PhrasePlaces,
): { wrong: number; missed: number; errors: PhraseError[] } {
  const lacks = (list: KeyedPhrase[], { key }: KeyedPhrase): boolean =>
    list.every((other) => other.key !== key);
  const wrong = given.filter((phrase) => lacks(gold, phrase));
  const right = given.filter((phrase) => !lacks(gold, phrase));
  const missed = gold.filter((phrase) => lacks(given, phrase));
  const sharesFrequentWord = (a: KeyedPhrase, b: KeyedPhrase): boolean =>
    a.key
      .split(' ')
      .some(
        (word) => !SMALL_WORDS.has(word) && b.key.split(' ').includes(word) && places.count(word) >= FREQUENT,
      );

  const ofWrong: Rule[][] = [
    [
      ['frequency', ({ stems, key }) => stems.length === 1 && places.count(key) > 1],
      ['syntactic', ({ key }) => places.isUngrammatical(key)],
    ],
    [
      ['evaluation', (phrase) => missed.find((other) => isVariant(phrase, other))],
      ['redundancy', (phrase) => right.find((other) => isVariant(phrase, other) || isPartOf(phrase, other))],
      ['overgeneration', (phrase) => right.find((other) => sharesFrequentWord(phrase, other))],
    ],
  ];
  const ofMissed: Rule[][] = [
    [
      [
        'semantic',
        (phrase) =>
          !given.some((other) => isVariant(phrase, other)) &&
          given.find((other) => looksAlike(phrase, other)),
      ],
    ],
    [['infrequency', ({ key }) => places.count(key) === 1]],
  ];
  const errors = [
    ...wrong.flatMap((phrase) => sortBy(ofWrong, 'other-wrong', phrase)),
    ...missed.flatMap((phrase) =>
      places.count(phrase.key) > 0 ? sortBy(ofMissed, 'other-missed', phrase) : sortBy([], 'absent', phrase),
    ),
  ];
  return { wrong: wrong.length, missed: missed.length, errors };
}
