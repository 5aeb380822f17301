import {
  LABEL_ROLES,
  MAPPING_TYPES,
  NOTE_TYPES,
  PREFIXES,
  SKOS,
  DCT,
} from '../../../core/vocabulary/namespaces';
import { fold } from '../../../core/vocabulary/ordering';
import { literal, typedLiteral, type Term } from '../../../core/vocabulary/terms';
import type { Status } from '../../../core/vocabulary/thesaurus';
import type { Role } from './column-names';
import type { Heading } from './columns';
import { splitList, type Contents, type Entry, type Wording } from './entries';
import { uriIn } from './uris';

export interface Column extends Heading {
  /** As the file has it. */
  name: string;
  /** Between the labels in one of its cells. */
  listSeparator?: RegExp;
}

const STATUSES: [Status, RegExp][] = [
  ['candidate', /^(candidate|proposed|provisional|draft|pending|suggested|candidat)/],
  ['deprecated', /^(deprecate|obsolete|withdrawn|retired|superseded|delete|remove|reject)/],
  ['approved', /^(approved|approve$|accepted|accept$|active|current|valid|published|stable|preferred)/],
];
const REFERENCE_SEPARATORS = [/\n/g, /\|+/g, /;/g, /,/g];

const isAmong = <Name extends Role>(roles: readonly Name[], role: Role | undefined): role is Name =>
  roles.includes(role as Name);

/** Puts what a cell says into its row's entry. */
export function readCell(entry: Entry, column: Column, cell: string, contents: Contents): void {
  const { role, predicate, isInverse, by, options } = column;
  const values = valuesIn(cell, column);
  const separators = options.has('separator') ? [] : REFERENCE_SEPARATORS;
  const link = (to: Term): void => {
    for (const target of values) entry.links.push({ predicate: to, target, isInverse, by, separators });
  };
  const uris = (value: string): Term[] | undefined => urisIn(value, column, contents.prefixes);

  if (role === 'uri' || role === 'id') {
    const uri = uriIn(cell, contents.prefixes);
    if (uri) entry.uri ??= uri;
    else if (entry.id === undefined) entry.id = cell;
    else entry.aliases.push(cell);
  } else if (isAmong(LABEL_ROLES, role)) {
    for (const value of values) entry.addLabel(role, wordingOf(value, column));
  } else if (isAmong(NOTE_TYPES, role)) {
    for (const value of values) entry.notes.push({ predicate: SKOS[role], ...wordingOf(value, column) });
  } else if (role === 'notation') {
    for (const value of values) entry.statements.push([SKOS.notation, literalOf(value, column)]);
  } else if (isAmong(['broader', 'narrower', 'related'], role)) link(SKOS[role]);
  else if (role === 'isReplacedBy') link(DCT.isReplacedBy);
  else if (role === 'use')
    for (const target of values) entry.uses.push({ predicate: SKOS.altLabel, target, by, separators });
  else if (isAmong(['inScheme', 'collection'], role)) {
    const groups = role === 'inScheme' ? entry.schemes : entry.collections;
    for (const value of values)
      for (const group of uris(value)?.map((uri) => `<${uri}>`) ?? splitList(value, /[\n|;]/g))
        groups.push(group);
  } else if (isAmong([...MAPPING_TYPES, 'topConceptOf'], role)) {
    for (const value of values) {
      const targets = uris(value);
      if (!targets)
        contents.warn(
          `These cells of the column "${column.name}" are not URIs, and were left out`,
          value,
          entry.place,
        );
      for (const target of targets ?? []) entry.statements.push([SKOS[role], target]);
    }
  } else if (role === 'status' || role === 'deprecated') {
    const status = statusIn(fold(cell), role);
    if (status) entry.status = entry.status === 'deprecated' ? entry.status : status;
    else contents.warn('These statuses are not candidate, approved or deprecated, and were left out', cell);
  } else if (predicate && (isInverse || options.has('lookupcolumn') || predicate === SKOS.member))
    link(predicate);
  else if (predicate || role === 'source') {
    for (const object of objectsIn(cell, column, contents.prefixes))
      entry.statements.push([predicate ?? `${PREFIXES.dct}source`, object]);
  }
}

/** The values of a property that has no role of its own. */
export function objectsIn(cell: string, column: Column, prefixes: Record<string, string>): Term[] {
  return valuesIn(cell, column).flatMap(
    (value) =>
      (!column.language &&
        !column.datatype &&
        !/^\S+\s+[^\s:]+(\s|$)/.test(value) &&
        urisIn(value, column, prefixes)) ||
      literalOf(value, column),
  );
}

function valuesIn(cell: string, { options, listSeparator }: Column): string[] {
  const separator = options.get('separator')?.replace('\\n', '\n');
  const values = separator ? cell.split(separator) : listSeparator ? splitList(cell, listSeparator) : [cell];
  const skipsBrackets = options.get('ignoreifparenthesis') === 'true';
  return values
    .map((value) => value.trim())
    .filter(
      (value) => value && value !== options.get('ignoreif') && !(skipsBrackets && /^\(.*\)$/s.test(value)),
    );
}

/** A URI can hold a comma, so a list is split only where each part is a URI. */
export function splitUris(text: string, prefixes: Record<string, string>): Term[] | undefined {
  const uris = text
    .replace(/[,;|]$/, '')
    .split(/[\s,;|](?=<?[a-z][a-z\d+.-]{0,20}:\/\/)/i)
    .flatMap((part) => (part.includes('://') ? part.replace(/[\s,;|]{1,9}$/, '') : part.split(/[\s,;|]+/)))
    .filter(Boolean)
    .map((part) => uriIn(part, prefixes));
  return uris.length > 0 && uris.every((uri) => uri !== undefined) ? uris : undefined;
}

function urisIn(value: string, { options }: Column, prefixes: Record<string, string>): Term[] | undefined {
  if (!options.has('separator')) return splitUris(value, prefixes);
  const uri = uriIn(value, prefixes);
  return uri ? [uri] : undefined;
}

/** A cell may give its own language, as in `"tourbe"@fr`. */
function wordingOf(text: string, { language, datatype }: Column): Wording {
  const tagged = language || datatype ? null : /^"(.+)"@([a-z]{2,3}(?:-[a-z\d]{2,8})*)$/is.exec(text);
  return tagged ? { text: tagged[1], language: tagged[2].toLowerCase() } : { text, language, datatype };
}

const literalOf = (text: string, { language, datatype }: Column): Term =>
  datatype ? typedLiteral(text, datatype) : literal(text, language);

export function statusIn(text: string, role: 'status' | 'deprecated'): Status | undefined {
  if (role === 'deprecated' && /^(true|yes|y|x|1|vrai|wahr|oui)$/.test(text)) return 'deprecated';
  if (role === 'deprecated' && /^(false|no|n|0|faux|falsch|non)$/.test(text)) return 'approved';
  return STATUSES.find(([, words]) => words.test(text))?.[0];
}
