import type { Progress } from '../../progress';
import { languageName } from '../../text/language-tags';
import type { Catalogue } from '../browse/catalogue';
import { fold } from '../ordering';
import { isIri, type Term } from '../terms';
import type { Label } from '../thesaurus';
import { currentConcepts } from './concept-finder';
import type { Proposed, Reason } from './proposal';
import { isAcronym, readingLanguage, wordingKey } from './wording';

export interface Side {
  catalogue: Catalogue;
  /** The language of its untagged labels. */
  language: string;
}

interface Entry {
  uri: Term;
  label: Label;
  language: string;
}

interface Pair {
  concept: Term;
  target: Term;
  matches: [Entry, Entry][];
  /** The most preferred labels in any one match, from 0 to 2. */
  rank: number;
}

const ROLE = { prefLabel: 'preferred', altLabel: 'alternative', hiddenLabel: 'hidden' };
const MATCHES_SHOWN = 3;
const RIVALS_SHOWN = 3;
/** A label that this many concepts share, such as `General`, names none of them. */
const MOST_HOLDERS = 20;

function entriesOf({ catalogue, language }: Side): Entry[] {
  const read = new Map<string, string>();
  return currentConcepts(catalogue)
    .filter(isIri)
    .flatMap((uri) =>
      (catalogue.entries.get(uri)?.labels ?? []).flatMap((label) => {
        const tag = label.language || language;
        if (!read.has(tag)) read.set(tag, readingLanguage(tag));
        return label.role === 'hiddenLabel' || !label.text.trim()
          ? []
          : [{ uri, label, language: read.get(tag) ?? tag }];
      }),
    );
}

/** Stems would join different words, so outside English the words must be the same. */
const keyOf = ({ label: { text }, language }: Entry): string =>
  `${language} ${
    language === 'en'
      ? wordingKey(text, 'en')
      : isAcronym(text)
        ? text
        : text
            .normalize()
            .toLowerCase()
            .replace(/[\s-]+/g, ' ')
            .trim()
  }`;

const preferred = (match: [Entry, Entry]): number =>
  match.filter(({ label }) => label.role === 'prefLabel').length;

/** Sure ones, with a strength of 1, come first: the two preferred labels agree, and no other pair's do. */
export function proposeMappings(
  ours: Side,
  theirs: Side,
  shown: string,
  progress: Progress,
): { proposed: Proposed[]; languages: string[] } {
  const [own, other] = [ours, theirs].map(entriesOf);
  const [first, second] = [own, other].map((entries) => new Set(entries.map(({ language }) => language)));
  const languages = first.intersection(second);
  const [ownByKey, otherByKey] = [own, other].map((entries, side) =>
    Map.groupBy(
      entries.filter(({ language }) => languages.has(language)),
      (entry, i) => {
        if (i % 1024 === 0) progress((side + i / entries.length) / 2);
        return keyOf(entry);
      },
    ),
  );
  const pairs = new Map<string, Pair>();
  for (const [key, entries] of ownByKey) {
    const holders = otherByKey.get(key) ?? [];
    if (Math.max(entries.length, holders.length) > MOST_HOLDERS) continue;
    for (const a of entries)
      for (const b of holders) {
        const pair = pairs.get(`${a.uri} ${b.uri}`) ?? {
          concept: a.uri,
          target: b.uri,
          matches: [],
          rank: 0,
        };
        pair.matches.push([a, b]);
        pair.rank = Math.max(pair.rank, preferred([a, b]));
        pairs.set(`${a.uri} ${b.uri}`, pair);
      }
  }

  const byConcept = Map.groupBy(pairs.values(), ({ concept }) => concept);
  const byTarget = Map.groupBy(pairs.values(), ({ target }) => target);
  const [here, there] = [ours.catalogue.thesaurus, theirs.catalogue.thesaurus];
  const proposed = [...pairs.values()]
    .filter(({ concept, target }) => concept !== target)
    .map((pair): Proposed => {
      const { concept, target, matches, rank } = pair;
      const isRival = (one: Pair): boolean => one !== pair && one.rank >= rank;
      const rivals = [
        ...(byConcept.get(concept) ?? [])
          .filter(isRival)
          .map((one) => `“${there.name(one.target, shown)}” there`),
        ...(byTarget.get(target) ?? [])
          .filter(isRival)
          .map((one) => `“${here.name(one.concept, shown)}” here`),
      ];
      const best = matches.toSorted((a, b) => preferred(b) - preferred(a));
      const reasons: Reason[] = best.slice(0, MATCHES_SHOWN).map(([a, b], i) => ({
        summary: i > 0 ? '' : ['alternative labels', 'an alternative label', 'preferred labels'][rank],
        detail: `In ${languageName(a.language)}, the ${ROLE[a.label.role]} label “${a.label.text}” matches the ${ROLE[b.label.role]} label “${b.label.text}”.`,
        weight: 0,
      }));
      const doubt = (summary: string, detail: string): number => reasons.push({ summary, detail, weight: 0 });
      const agreed = reasons.length;
      if (rivals.length > 0)
        doubt(
          'ambiguous',
          `It is ambiguous: as good a match is made by ${rivals.slice(0, RIVALS_SHOWN).join(', ')}${rivals.length > RIVALS_SHOWN ? ' and more' : ''}.`,
        );
      const held = here
        .mappings(concept)
        .find((one) => one.type === 'exactMatch' && one.target !== target && there.isConcept(one.target));
      if (held)
        doubt('mapped already', `It is an exact match of “${there.name(held.target, shown)}” already.`);
      if (best.every(([a]) => isAcronym(a.label.text)))
        doubt('acronym', 'Only an acronym matches, and it may stand for two things.');
      // Aids and AIDS apart, English plurals mostly agree; but a sense can lie in one, as in Securities.
      const isLiteral = best.some(
        (match) => preferred(match) === rank && fold(match[0].label.text) === fold(match[1].label.text),
      );
      if (rank === 2 && !isLiteral)
        doubt('other form', 'The words differ in number or spelling, which can change the sense.');

      const doubts = reasons.length - agreed;
      const parents = here.broader(concept);
      const parentsAgree = there
        .broader(target)
        .some((uri) => parents.some((parent) => pairs.has(`${parent} ${uri}`)));
      if (parentsAgree)
        reasons.push({ summary: 'parents', detail: 'Their broader concepts match too.', weight: 0 });
      const strength =
        [0.3, 0.55, 0.85][rank] * (rivals.length > 0 || held ? 0.5 : doubts > 0 ? 0.85 : 1) +
        Math.min(0.08, 0.02 * (matches.length - 1)) +
        (parentsAgree ? 0.05 : 0);
      return {
        link: { type: rank === 2 ? 'exactMatch' : 'closeMatch', concept, target },
        strength: rank === 2 && doubts === 0 ? 1 : strength,
        reasons,
      };
    });
  return { proposed: proposed.sort((a, b) => b.strength - a.strength), languages: [...languages] };
}
