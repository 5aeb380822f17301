import { languageTag } from '../../../core/text/language-tags';
import { PREFIXES } from '../../../core/vocabulary/namespaces';
import { fold } from '../../../core/vocabulary/ordering';
import { localName, type Term } from '../../../core/vocabulary/terms';
import { nameKey, roleNamed, type Role } from './column-names';
import type { Link } from './entries';
import { uriIn } from './uris';

/** What a column's heading says. With neither a role nor a predicate, it is not understood. */
export interface Heading {
  role?: Role;
  rank?: number;
  /** Where the heading names an RDF property. */
  predicate?: Term;
  isInverse?: boolean;
  language?: string;
  datatype?: string;
  /** From 1, as in "Level 2" or "Synonym 2". */
  number?: number;
  by?: Link['by'];
  /** xls2rdf's, as in `skos:altLabel(separator=";")`, with their names in lower case. */
  options: Map<string, string>;
}

const LONGEST_HEADING = 300;
const LEVEL =
  /^(?:(?:hierarchy |term |concept )?(?:level|lvl|lev|l|tier|niveau|nivel|livello|ebene|category)) ?(\d+)(?: (?:term|label|name|concept))?$/;
const SUBCATEGORY = /^(?:main|top)?((?:sub)*)(?:category|categorie|class|topic(?<=subtopic))$/;
const REFERENCE = /^(.+) (?:(ids?|uris?|iris?|identifiers?)|(notations?|codes?)|labels?|names?)$/;
const LINKS: (Role | undefined)[] = ['broader', 'narrower', 'related', 'isReplacedBy', 'use'];
const SKOS_SPACES = [PREFIXES.skos, PREFIXES.skosxl];
const OTHER_PROPERTIES = new Map<Term, Role>([
  [`${PREFIXES.owl}deprecated`, 'deprecated'],
  [`${PREFIXES.dct}isReplacedBy`, 'isReplacedBy'],
]);

export function readHeading(written: string, prefixes: Record<string, string>): Heading {
  const options = new Map<string, string>();
  if (written.length > LONGEST_HEADING) return { options };
  // Keyboards for Chinese and Japanese type brackets at full width.
  const heading = written.replaceAll('（', '(').replaceAll('）', ')');
  const [, text = heading, list = ''] = /^(.*?)\s*\(\s*(\w+\s*=.*)\)$/s.exec(heading) ?? [];
  for (const [, name, quoted, bare] of list.matchAll(/(\w+)\s*=\s*(?:["“”]([^"“”]*)["“”]|([^\s,]+))/g))
    options.set(name.toLowerCase(), quoted ?? bare);

  const [, inverse, name = '', tag, type] =
    /^(\^)?(.*?)(?:\s*@([a-z]{1,8}(?:[-_][a-z\d]{1,8})*)|\^\^(\S+))?$/is.exec(text) ?? [];
  const stated = {
    options,
    isInverse: inverse !== undefined,
    datatype: type && uriIn(type, prefixes),
    ...(tag && { language: tag.toLowerCase().replaceAll('_', '-') }),
  };
  const predicate = uriIn(name, prefixes);
  if (!predicate) return { ...readPlainName(name), ...stated };
  if (!SKOS_SPACES.some((space) => predicate.startsWith(space)))
    return { predicate, role: OTHER_PROPERTIES.get(predicate), ...stated };
  const { role, ...rest } = readPlainName(localName(predicate));
  const isProperty = role && (rest.language || nameKey(role) === nameKey(localName(predicate)));
  return isProperty
    ? { ...rest, role, rank: -1, predicate: PREFIXES.skos + role, ...stated }
    : { predicate, ...stated };
}

type Meaning = Omit<Heading, 'options'>;

/** "Term", "label_en", "TERM-ES", "Synonyms (French)", "English term", "Hierarchy (parent)" or just "French". */
function readPlainName(written: string): Meaning {
  const name = written.replace(/^skos[:_ ]/i, '').replace(/[*:\s]+$/, '');
  const whole = meaningOf(name);
  const [, outside, inside] = /^(.*?)\s*[([]([^()[\]]*)[)\]]/s.exec(name) ?? [];
  const splits = [
    ...(outside ? [[outside, inside]] : []),
    ...Array.from(name.matchAll(/[\s_.:/-]+/g)).flatMap(({ 0: gap, index }) => {
      const parts = [name.slice(0, index), name.slice(index + gap.length)];
      return [parts, parts.toReversed()];
    }),
  ];
  for (const [rest, tag] of splits) {
    const meaning = meaningOf(rest);
    const language = meaning && tagOf(tag);
    // "TERM-ES" is not the French "termes", but "Term ID" is not Indonesian either.
    if (language && meaning.role === (whole ?? meaning).role) return { ...meaning, language };
  }
  if (whole) return whole;
  const partial = outside ? (meaningOf(outside) ?? meaningOf(inside)) : undefined;
  if (partial) return { ...partial, rank: (partial.rank ?? 0) + 100 };
  const language = /^(no|id)$/i.test(name) ? undefined : tagOf(name);
  return language ? { role: 'prefLabel', rank: LANGUAGE_ONLY, language } : {};
}

const LANGUAGE_ONLY = 1_000;

function meaningOf(name: string): Meaning | undefined {
  const words = fold(name).replace(/^(?:final|approved|official) /, '');
  const known = roleNamed(words);
  if (known) return known;
  const level = LEVEL.exec(words);
  if (level) return { role: 'level', number: Number(level[1]) };
  const category = SUBCATEGORY.exec(nameKey(words));
  if (category) return { role: 'level', number: category[1].length / 3 + 1 };
  const [, stem, number] = /^(.*?\D) ?(\d{1,3})$/.exec(words) ?? [];
  const numbered = stem && roleNamed(stem);
  if (numbered) return { ...numbered, number: Number(number) };
  const [, relation, id, notation] = REFERENCE.exec(fold(name.replace(/(?<=[a-z])(?=[A-Z])/g, ' '))) ?? [];
  const role = relation ? roleNamed(relation)?.role : undefined;
  return LINKS.includes(role) ? { role, by: id ? 'id' : notation ? 'notation' : 'label' } : undefined;
}

/** A region is kept. Many short words are the code of some small language, so a code must lead to a two-letter tag. */
export function tagOf(written: string): string | undefined {
  const [, code, region = ''] =
    /^([a-z]{2,3})([-_](?:[a-z]{2}|\d{3}|[a-z]{4}))?$/.exec(written.trim().toLowerCase()) ?? [];
  const tag = languageTag(code ?? written);
  return tag?.length === 2 ? tag + region.replace('_', '-') : undefined;
}

/** A header names the terms, or names a URI and RDF properties to add to it. */
export function scoreHeader(cells: string[], prefixes: Record<string, string>): number {
  const filled = cells.filter(Boolean);
  const headings = filled.slice(0, 200).map((cell) => readHeading(cell, prefixes));
  const known = headings.filter(({ role, predicate }) => role ?? predicate);
  const names = known.filter(({ role }) => role === 'prefLabel' || role === 'level');
  const isIdentified = headings[0]?.role === 'uri' || headings[0]?.role === 'id';
  const properties = headings.filter(
    ({ role, predicate }, i) => predicate && (role || !filled[i].includes('//')),
  );
  if (names.length === 0 && !(isIdentified && properties.length > 0)) return 0;
  if (known.length === 1 && names[0].rank === LANGUAGE_ONLY) return 0;
  // A row of data can hold URIs too, or list language codes after its term, so those count for little.
  const listsCodes = known[0] !== headings[0];
  const weigh = ({ role, predicate, rank }: Heading, i: number): number => {
    if (!role) return predicate ? 0.01 : 0;
    if (rank === LANGUAGE_ONLY && listsCodes && /^[a-z]{2,3}(?:[-_]|$)/i.test(filled[i])) return 0.01;
    return predicate ? 3 : 1;
  };
  const score = headings.reduce((sum, heading, i) => sum + weigh(heading, i), 0);
  return score + (isIdentified && properties.length > 0 ? 3 : 0);
}
