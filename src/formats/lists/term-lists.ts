import { InputError } from '../../core/errors';
import { TOO_LONG } from '../../core/limits';
import { readBytes } from '../files/bytes';
import { SEPARATORS, statedSeparator } from '../tables/csv-header';
import { cellText, RowSplitter } from '../tables/csv-rows';
import { excessOf } from '../tables/sheets';
import { EncodingError } from '../documents/format';
import { readLines } from '../files/text';
import { causeOf, quote } from '../wording';

interface ListLine {
  number: number;
  text: string;
}

interface Frequency {
  term: string;
  count: number;
}

type Layout = (line: ListLine) => Frequency | null;

const NOT_PLAIN_TEXT = /\.(jsonl|xls|docx?|pdf)(\.gz)?$/i;
const CANDIDATE_FILES = 'Candidates come from a vocabulary file, or from plain text with one term a line.';
const SAMPLE_LINES = 200;
const COUNT_HEADING = /\b(counts?|freq\w*|occurrences)\b/i;

/** One term a line, as written but trimmed, without blanks or exact repeats. */
export async function readTermList(path: string, expected: string = CANDIDATE_FILES): Promise<string[]> {
  if (NOT_PLAIN_TEXT.test(path)) throw new InputError(`${path}: ${expected}`);
  const terms = new Set<string>();
  for await (const lines of readList(path)) for (const { text } of lines) terms.add(text);
  if (terms.size === 0) throw new InputError(`${path}: The file is empty: it holds no terms.`);
  return [...terms];
}

/** A term and its count on each line, in either order. The counts of a repeated term are added. */
export async function readFrequencyList(path: string): Promise<Frequency[]> {
  const counts = new Map<string, Frequency>();
  const opening: ListLine[] = [];
  let layout: Layout | undefined;

  function add(lines: ListLine[], read: Layout): void {
    for (const line of lines) {
      const entry = read(line);
      if (!entry) {
        throw new InputError(
          `${path}, line ${line.number}: Expected only a term and a whole-number count, but found ${quote(line.text)}.`,
        );
      }
      const earlier = counts.get(entry.term);
      if (earlier) earlier.count += entry.count;
      else counts.set(entry.term, entry);
    }
  }
  function begin(): Layout {
    const read = chooseLayout(opening.slice(0, SAMPLE_LINES));
    add(opening.slice(headerLength(opening, read)), read);
    return read;
  }

  for await (const all of readList(path)) {
    const lines = all.filter((line) => /[^,;|\s]/.test(line.text) && !statedSeparator(line));
    if (layout) add(lines, layout);
    else if (opening.push(...lines) >= SAMPLE_LINES) layout = begin();
  }
  if (!layout) begin();
  if (counts.size === 0) throw new InputError(`${path}: The file holds no terms with counts.`);
  return withoutTotal([...counts.values()]);
}

/** `total` is also a word, so a last row goes only if it is the sum of the others. */
function withoutTotal(list: Frequency[]): Frequency[] {
  const last = list[list.length - 1];
  if (list.length < 3 || !/^(grand )?total:?$/i.test(last.term)) return list;
  const others = list.slice(0, -1);
  return others.reduce((sum, { count }) => sum + count, 0) === last.count ? others : list;
}

/** The lines that are not blank, trimmed. */
async function* readList(path: string): AsyncGenerator<ListLine[]> {
  let place = path;
  let length = 0;
  try {
    for await (const lines of readLines({ bytes: () => readBytes(path) })) {
      yield lines.flatMap(({ number, text }) => {
        const fault = faultOf(text) ?? excessOf(number, (length += text?.length ?? 0));
        if (fault) {
          place = `${path}, line ${number}`;
          throw new InputError(fault);
        }
        return text?.trim() ? [{ number, text: text.trim() }] : [];
      });
    }
  } catch (error) {
    // A list has no encoding option, so the usual advice does not apply.
    if (error instanceof EncodingError)
      throw new InputError(`${path}: The file is not UTF-8 text. Save it as UTF-8.`);
    const cause = error instanceof InputError ? error.message : `The file cannot be read: ${causeOf(error)}.`;
    throw new InputError(`${place}: ${cause}`);
  }
}

function faultOf(text: string | null): string | null {
  if (text === null) return `The line ${TOO_LONG}.`;
  return text.includes('\0') ? 'The line holds a NUL character. Save the file as plain UTF-8 text.' : null;
}

/** The separator and order that fit the most lines, so that a term such as `1984` is not taken for a count. */
function chooseLayout(sample: ListLine[]): Layout {
  const layouts = [...SEPARATORS.toReversed(), ' '].flatMap((separator) => [
    layoutOf(separator, false),
    layoutOf(separator, true),
  ]);
  const fits = layouts.map((read) => sample.filter(read).length);
  return layouts[fits.indexOf(Math.max(...fits))];
}

function layoutOf(separator: string, countFirst: boolean): Layout {
  const splitter = new RowSplitter(separator);
  function split(line: ListLine): string[] {
    if (separator === ' ') {
      const words = line.text.split(/\s+/);
      return countFirst
        ? [words[0], words.slice(1).join(' ')]
        : [words.slice(0, -1).join(' '), ...words.slice(-1)];
    }
    const [row] = line.text.includes('"') ? [...splitter.rows([line], true)] : [];
    return (row && 'cells' in row ? row.cells : line.text.split(separator)).map(cellText).filter(Boolean);
  }
  return (line) => {
    const cells = split(line);
    const [term, written] = countFirst ? cells.toReversed() : cells;
    const count = cells.length === 2 && term ? parseCount(written) : null;
    return count === null ? null : { term, count };
  };
}

function parseCount(text: string): number | null {
  const isGrouped = /^[1-9]\d{0,2}([,.'’\s]\d{3})+$/.test(text);
  if (!isGrouped && !/^\d+(\.\d+)?(e\+?\d+)?$/i.test(text)) return null;
  const count = Number(isGrouped ? text.replace(/\D/g, '') : text);
  return Number.isSafeInteger(count) ? count : null;
}

/** A header is a first line without a number in it, or a line that names the counts with any titles above it. */
function headerLength(lines: ListLine[], read: Layout): number {
  const first = lines.findIndex(read);
  const above = first < 0 ? lines : lines.slice(0, first);
  const heading = above.findLastIndex(({ text }) => COUNT_HEADING.test(text));
  if (heading >= 0) return heading + 1;
  return first === 1 && !/(^|[\s,;|"-])\d/.test(lines[0].text) ? 1 : 0;
}
