import { findDialect, type Dialect, type TextLine } from '../../tables/sheets';
import { scoreHeader } from './columns';
import { hasPaths, readNumbering } from './outline-styles';
import { readReference, readTagLine } from './tags';

export type TextLayout = 'tagged text' | 'outline' | 'term list';

/** Biblio::Thesaurus's processing instructions. */
export const DIRECTIVE =
  /^%\s*(baselang|lang|top|inv|desc|ext|enc|name|title|author)[a-z]*(?:\[[\w-]+\])?\s+(.*)$/s;
export const isComment = (text: string): boolean => /^#(?:[\s#]|$)/.test(text);
export const BULLET = /^[-*•◦▪–]\s+/;

/** In lines. */
const LONGEST_TITLE = 3;
const TELLING_ROLES: unknown[] = ['broader', 'narrower', 'related', 'altLabel', 'use', 'scopeNote'];

/** A first line such as `# Outline` settles the layout, and no later line is a comment or has a bullet. */
export const declaredLayout = (text: string): TextLayout | undefined =>
  /^# (tagged text|outline|term list)$/.exec(text.trim().toLowerCase())?.[1] as TextLayout | undefined;

export const isAnnifLine = (text: string): boolean => /^<[a-z][a-z\d+.-]*:[^<>]*>[\t ]+\S/i.test(text);

/** How a text file is laid out, or its dialect where it is a table. */
export function layoutOf(all: TextLine[], isTableFile: boolean): TextLayout | 'Annif' | Dialect {
  const lines = all.filter(({ text }) => text.trim() && !isComment(text));
  if (lines.length > 0 && isAnnifLine(lines[0].text)) return 'Annif';
  const dialect = findDialect(all, (cells) => scoreHeader(cells, {}));
  const { score = 0, width = 0, number } = dialect.header ?? {};
  const underTitle = lines.slice(0, LONGEST_TITLE + 1).findIndex(({ text }) => isAnnifLine(text));
  if (underTitle > 0 && score < 2 && lines.slice(underTitle).every(({ text }) => isAnnifLine(text)))
    return 'Annif';
  if (isTableFile && dialect.header) return dialect;
  // Annif's columns, saved again with another separator. Its rows differ in length, so counting cells does not tell.
  const afterUri = /^<[a-z][a-z\d+.-]*:[^<>]*>([,;])/i.exec(lines[0]?.text ?? '')?.[1];
  if (afterUri) return { separator: afterUri };
  if (isTagged(lines)) return 'tagged text';
  if (!isTableFile && score < 2 && (readNumbering(lines) || hasPaths(lines))) return 'outline';
  if (
    isTableFile ||
    (width > 1 && score >= 2) ||
    (width > 1 && dialect.separator === '\t' && number === lines[0].number)
  )
    return dialect;
  if (lines.some(({ text }) => text.trim().includes('\t'))) return { separator: '\t' };
  return lines.some(({ text }) => /^(?:\t|\s\s|\.+\s)/.test(text)) ? 'outline' : 'term list';
}

/** A list may have "BT cotton" among its terms, so tags must be frequent, or name other lines. */
function isTagged(lines: TextLine[]): boolean {
  if (lines.some(({ text }) => DIRECTIVE.test(text))) return true;
  const terms = new Set(lines.map(({ text }) => text.trim().toLowerCase()));
  const isTerm = (text: string): boolean => terms.has(text.toLowerCase());
  const tags = lines.flatMap(({ text }, i) => {
    const line = (i > 0 && readTagLine(text.trim())) || readReference(text.trim(), isTerm)?.field;
    return line && TELLING_ROLES.includes(line.role) ? line : [];
  });
  if (tags.length === 0) return false;
  const usual = tags.filter(
    ({ tag, isSetOff, value }) =>
      isSetOff || /^(?:[BNR]T.?|UF|SN|USE)$/.test(tag) || (/^see/i.test(tag) && isTerm(value)),
  );
  if (usual.length >= lines.length / 8) return true;
  const naming = tags.filter(({ value }) => isTerm(value)).length;
  return naming > 1 && naming >= tags.length / 3;
}
