import { InputError } from '../../../core/errors';
import { SKOS } from '../../../core/vocabulary/namespaces';
import { literal } from '../../../core/vocabulary/terms';
import { type TextLine } from '../../sheets';
import { unguardFormula } from '../../table-writers';
import { quote } from '../../wording';
import { Entry, type Contents } from './entries';
import { Levels } from './levels';
import { BULLET, isAnnifLine, isComment } from './text-layout';

const TAB_WIDTH = 4;

export const indentOf = (text: string): number =>
  text.slice(0, text.length - text.trimStart().length).replaceAll('\t', ' '.repeat(TAB_WIDTH)).length;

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
  const lines = all.filter(({ text }) => text.trim());
  for (const [i, { number, text }] of lines.entries()) {
    keepAlive();
    let [name, level] = [text.trim(), isNested ? indentOf(text) : 0];
    if (!isLiteral) {
      if (isComment(text) || (i === 0 && !isNested && isListHeading(name))) {
        contents.warn(
          'These lines were taken for a heading or comments, and left out',
          name,
          `line ${number}`,
        );
        continue;
      }
      // Printed hierarchies have a dot for each level.
      const dots = /^\.[. ]*\s/.exec(name)?.[0] ?? '';
      level += TAB_WIDTH * dots.replace(/\s/g, '').length;
      name = name.slice(dots.length).replace(BULLET, '');
    }
    const entry = new Entry(`line ${number}`, name);
    if (!entry.name) continue;
    contents.entries.push(entry);
    hierarchy.place(entry, level);
  }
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
    const [name, notation, ...more] = rest.split('\t').map((cell) => unguardFormula(unquoted(cell.trim())));
    const entry = Object.assign(new Entry(`line ${number}`, name), { uri });
    if (notation) entry.statements.push([SKOS.notation, literal(notation)]);
    if (more.length > 0) contents.warn('Columns after the third were left out');
    contents.entries.push(entry);
  }
}
