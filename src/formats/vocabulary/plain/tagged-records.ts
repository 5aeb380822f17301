import type { TextLine } from '../../tables/sheets';
import { tagOf } from './columns';
import type { Contents } from './entries';
import { indentOf } from './outline-styles';
import { readReference, readTagLine, type TagLine } from './tags';
import { DIRECTIVE, isComment } from './text-layout';

export interface Field extends TagLine {
  number: number;
  /** The lines that continue it. */
  more: string[];
}

export interface TaggedRecord {
  number: number;
  heading: string;
  fields: Field[];
}

/** What Biblio::Thesaurus's `%` lines say. Tags are in upper case. */
export interface Directives {
  /** Whether the file is in that program's style, where commas separate terms. */
  isBiblio: boolean;
  top: string;
  languages: Set<string>;
  descriptions: Map<string, string>;
  inverses: Map<string, string>;
}

interface Line {
  number: number;
  text: string;
  indent: number;
  followsGap: boolean;
  tagged?: TagLine;
}

export function readDirectives(lines: TextLine[], contents: Contents): Directives {
  const found: Directives = {
    isBiblio: false,
    top: '_top_',
    languages: new Set(),
    descriptions: new Map(),
    inverses: new Map(),
  };
  for (const { text } of lines) {
    const [, name, value = ''] = DIRECTIVE.exec(text) ?? [];
    found.isBiblio ||= name !== undefined || text.trim() === '_top_';
    if (!name) continue;
    const [first, ...rest] = value.trim().split(/\s+/);
    if (name === 'baselang') contents.language = tagOf(first);
    if (name === 'baselang' || name === 'lang')
      for (const tag of [first, ...rest]) found.languages.add(tag.toUpperCase());
    if (name === 'top') found.top = value.trim();
    if (name === 'name' || name === 'title') contents.title = value.trim();
    if (name === 'desc' && !found.descriptions.has(first.toUpperCase()))
      found.descriptions.set(first.toUpperCase(), rest.join(' '));
    if (name === 'inv' && rest[0])
      found.inverses
        .set(first.toUpperCase(), rest[0].toUpperCase())
        .set(rest[0].toUpperCase(), first.toUpperCase());
  }
  return found;
}

/** Groups lines into records. Files mark a new one by indenting the tags, by a gap, or only by the lack of a tag. */
export function readRecords(
  all: TextLine[],
  directives: Directives,
  isLiteral: boolean,
  contents: Contents,
  keepAlive: () => void,
): TaggedRecord[] {
  const lines = significantLines(all, directives, isLiteral, keepAlive);
  const known = lines.filter(({ tagged }) => tagged?.role && tagged.role !== 'prefLabel');
  const isMostly = (test: (line: Line) => boolean): boolean => known.filter(test).length > known.length / 2;
  const isIndented = isLiteral
    ? known.some(({ indent }) => indent > 0) || known.every((line) => line.followsGap)
    : isMostly(({ indent }) => indent > 0);
  const isDoubleSpaced = isMostly(({ followsGap }) => followsGap);
  const bare = lines.slice(1).filter(({ tagged, indent }) => !tagged && indent === 0);
  const afterGaps = bare.filter(({ followsGap }) => followsGap).length;
  const hasGaps = !isDoubleSpaced && (directives.isBiblio || (afterGaps > 0 && afterGaps >= bare.length / 2));

  const records: TaggedRecord[] = [];
  let tagIndent = 0;
  for (const { number, text, indent, followsGap, tagged } of lines) {
    const record = records.at(-1);
    const field = record?.fields.at(-1);
    const opens =
      !isLiteral && tagged?.role === 'prefLabel' && tagged.isSetOff && !directives.languages.has(tagged.tag);
    const mayBeTag =
      tagged &&
      (tagged.role || tagged.isSetOff || isIndented || hasGaps) &&
      (!field || indent <= tagIndent + (tagged.role ? 3 : 0));
    const isHeading = isIndented ? indent === 0 : indent === 0 && (hasGaps ? followsGap : !mayBeTag);
    if (!record || isHeading || (opens && (!hasGaps || followsGap))) {
      records.push({ number, heading: opens ? tagged.value : text, fields: [] });
    } else if (mayBeTag) {
      record.fields.push({ ...tagged, number, more: [] });
      tagIndent = indent;
    } else if (field) field.more.push(text);
    else if (indent === 0 && !directives.isBiblio) records.push({ number, heading: text, fields: [] });
    else contents.warn('These lines have no tag, and were left out', text, `line ${number}`);
  }
  if (!isLiteral) splitReferences(records);
  // A mail's footer or a ruled line is not a term.
  return records.filter(({ heading, number }) => {
    const isRule = !isLiteral && /^[*=_~-]{3,}$/.test(heading);
    if (isRule)
      contents.warn(
        'These ruled lines were left out, with the text straight under them',
        heading,
        `line ${number}`,
      );
    return !isRule;
  });
}

function splitReferences(records: TaggedRecord[]): void {
  const headings = new Set(records.map(({ heading }) => heading.toLowerCase()));
  for (const record of records) {
    const reference = readReference(record.heading, (text) => headings.has(text.toLowerCase()));
    if (!reference) continue;
    record.heading = reference.heading;
    record.fields.unshift({ ...reference.field, number: record.number, more: [] });
  }
}

function significantLines(
  all: TextLine[],
  { isBiblio }: Directives,
  isLiteral: boolean,
  keepAlive: () => void,
): Line[] {
  const lines: Line[] = [];
  let followsGap = true;
  for (const { number, text: written } of all) {
    keepAlive();
    const text = written.trim();
    if (!isLiteral && (isComment(written) || (isBiblio && /^[%#]/.test(written)))) continue;
    if (text) lines.push({ number, text, indent: indentOf(written), followsGap, tagged: readTagLine(text) });
    followsGap = !text;
  }
  const margin = lines.reduce((least, { indent }) => Math.min(least, indent), Infinity);
  for (const line of lines) line.indent -= margin;
  return lines;
}
