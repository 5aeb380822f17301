import { InputError } from '../../../core/errors';
import { SKOS } from '../../../core/vocabulary/namespaces';
import { literal } from '../../../core/vocabulary/terms';
import { isErrorValue, type TextLine } from '../../tables/sheets';
import { unguardFormula } from '../../tables/table-writers';
import { quote } from '../../wording';
import { Entry, FORMULA_ERRORS, splitList, type Contents } from './entries';
import { Levels } from './levels';
import { hasPaths, indentOf, PATH_STEP, readNumbering, TAB_WIDTH, type OutlineItem } from './outline-styles';
import { BULLET, isAnnifLine, isComment } from './text-layout';

const TAKEN_FOR_HEADING = 'These lines were taken for a heading or comments, and left out';

export const isListHeading = (text: string): boolean =>
  /^(?:(?:preferred )?(?:terms?|labels?)|keywords?|descriptors?):?$/i.test(text);

/** An outline, or a list, which is an outline of one level. Where `isLiteral`, every line is a term as it stands. */
export function readOutline(
  all: TextLine[],
  isNested: boolean,
  isLiteral: boolean,
  contents: Contents,
  keepAlive: () => void,
): void {
  const hierarchy = new Levels(contents);
  const written = all.filter(({ text }) => text.trim());
  const lines = isLiteral ? written : withoutHeadings(written, isNested, contents);
  const numbering = isLiteral ? undefined : readNumbering(lines);
  const arePaths = !isLiteral && hasPaths(lines);
  if (!isLiteral && !numbering) warnOfDoubts(lines, contents);
  for (const line of lines) {
    keepAlive();
    const place = `line ${line.number}`;
    const indented = { name: line.text.trim(), level: isNested ? indentOf(line.text) : 0 };
    const item: OutlineItem | undefined = numbering
      ? numbering.get(line)
      : isLiteral
        ? indented
        : withoutMarks(indented);
    if (!item) {
      contents.warn(TAKEN_FOR_HEADING, indented.name, place);
      continue;
    }
    const entry = new Entry(place, arePaths ? undefined : item.name);
    if (item.notation) entry.statements.push([SKOS.notation, literal(item.notation)]);
    if (arePaths)
      hierarchy.follow(
        entry,
        item.name.split(PATH_STEP).map((text) => [{ text }]),
      );
    else if (entry.name) hierarchy.place(entry, item.level);
    if (entry.name) contents.entries.push(entry);
  }
}

function withoutHeadings(lines: TextLine[], isNested: boolean, contents: Contents): TextLine[] {
  return lines.filter(({ number, text }, i) => {
    const isHeading = isComment(text) || (i === 0 && !isNested && isListHeading(text.trim()));
    if (isHeading) contents.warn(TAKEN_FOR_HEADING, text.trim(), `line ${number}`);
    return !isHeading;
  });
}

/** Takes off a bullet, and the dots that printed hierarchies have for each level. */
function withoutMarks({ name, level }: OutlineItem): OutlineItem {
  const dots = /^\.[. ]*\s/.exec(name)?.[0] ?? '';
  return {
    name: name.slice(dots.length).replace(BULLET, ''),
    level: level + TAB_WIDTH * dots.replace(/\s/g, '').length,
  };
}

/** A title, or several terms on a line, cannot be told from a term for certain. */
function warnOfDoubts(lines: TextLine[], contents: Contents): void {
  const followsGap = (line: TextLine, i: number): boolean => i > 0 && line.number > lines[i - 1].number + 1;
  if (lines.length > 2 && followsGap(lines[1], 1) && lines.filter(followsGap).length < lines.length - 1)
    contents.warn(
      'The first line stands apart, but was read as a term. If it is a title, start it with "# "',
      lines[0].text.trim(),
    );
  for (const { number, text } of lines)
    if (splitList(text, /;/g).length > 1 || splitList(text, /, /g).length > 3)
      contents.warn(
        'These lines were each read as one term. If they list several, give each a line',
        text.trim(),
        `line ${number}`,
      );
}

/** Annif uses no quotes, but a spreadsheet that saves the file puts them round a cell with a comma or a quote. */
export function unquoted(cell: string): string {
  const inner = cell.slice(1, -1);
  const isQuoted = /^".*"$/s.test(cell) && /[",;]/.test(inner) && !inner.replaceAll('""', '').includes('"');
  return isQuoted ? inner.replaceAll('""', '"') : cell;
}

/** `<uri>`, a tab and a label, and perhaps a tab and a notation. */
export function readAnnif(lines: TextLine[], contents: Contents, keepAlive: () => void): void {
  const first = lines.findIndex(({ text }) => isAnnifLine(text));
  for (const [i, { number, text }] of lines.entries()) {
    keepAlive();
    if (!text.trim() || isComment(text)) continue;
    if (i < first) {
      contents.warn('These lines were taken for a title, and left out', text.trim(), `line ${number}`);
      continue;
    }
    const [, uri, rest = ''] = /^<([a-z][a-z\d+.-]*:[^<>]*)>(?:(?: *\t| )(.*))?$/is.exec(text.trim()) ?? [];
    if (!uri)
      throw new InputError(`Line ${number}: Expected <URI>, a tab and a label, but found ${quote(text)}.`);
    const [name, notation, ...more] = rest.split('\t').map((written) => {
      const cell = unguardFormula(unquoted(written.trim()));
      if (!isErrorValue(cell)) return cell;
      contents.warn(FORMULA_ERRORS, cell, `line ${number}`);
      return '';
    });
    const entry = Object.assign(new Entry(`line ${number}`, name), { uri });
    if (notation) entry.statements.push([SKOS.notation, literal(notation)]);
    if (more.length > 0) contents.warn('Columns after the third were left out');
    contents.entries.push(entry);
  }
}
