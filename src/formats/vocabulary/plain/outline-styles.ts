import type { TextLine } from '../../tables/sheets';

const NUMBERED = /^(\d+(?:\.\d+)*)([.)]?)\s+(\S.*)$/s;

export const PATH_STEP = ' > ';
export const TAB_WIDTH = 4;

export const indentOf = (text: string): number =>
  text.slice(0, text.length - text.trimStart().length).replaceAll('\t', ' '.repeat(TAB_WIDTH)).length;

export interface OutlineItem {
  name: string;
  /** Only in a hierarchy: plain numbers just count the lines. */
  notation?: string;
  level: number;
}

/**
 * The lines of "1. Buildings", "1.1 Mills", where all but a title are numbered so. Terms such as
 * "802.11 networks" start with a number too, so each must lead up to another, or count the lines.
 */
export function readNumbering(lines: TextLine[]): Map<TextLine, OutlineItem> | undefined {
  const body = NUMBERED.test(lines[0]?.text.trim() ?? '') ? lines : lines.slice(1);
  if (body.length < 2 || !body.every(({ text }) => NUMBERED.test(text.trim()))) return undefined;
  const items = body.map((line) => {
    const [, number, mark, name] = NUMBERED.exec(line.text.trim()) ?? [];
    return { line, number, mark, name, above: number.split('.').slice(0, -1) };
  });
  if (items[0].number === '1' && items.every(({ mark, above }) => mark && above.length === 0)) {
    // A line that the list is indented under is its top term, and no title.
    const isTitled = body !== lines && indentOf(body[0].text) <= indentOf(lines[0].text);
    const named = new Map(items.map(({ line, name }) => [line, name]));
    return new Map(
      (isTitled ? body : lines).map((line) => [
        line,
        { name: named.get(line) ?? line.text, level: indentOf(line.text) },
      ]),
    );
  }

  const numbers = new Set(items.map(({ number }) => number));
  const nested = items.filter(({ above }) => above.length > 0);
  if (nested.length === 0 || !nested.every(({ above }) => numbers.has(above.join('.')))) return undefined;
  return new Map(
    items.map(({ line, name, number, above }) => [line, { name, notation: number, level: above.length }]),
  );
}

/** "Buildings > Mills", where that is no oddity of a term or two, such as "Age > 65". */
export function hasPaths(lines: TextLine[]): boolean {
  const paths = lines.filter(({ text }) => text.includes(PATH_STEP));
  return paths.length > 1 && paths.length >= lines.length / 2;
}
