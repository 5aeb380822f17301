import { InputError } from '../../core/errors';
import { LIMITS, TOO_LONG } from '../../core/limits';
import type { Entry, RawRecord, Source } from '../documents/format';
import { readLines } from '../files/text';
import { quote } from '../wording';
import { type BibtexEntry, parseEntry, Strings } from './bibtex-entry';

type Found = (BibtexEntry & { line: number }) | Exclude<Entry, RawRecord>;

/** The text from one line that starts with `@` to the next. It may hold several entries. */
interface Block {
  text: string;
  line: number;
}

const ENTRY_LINE = /^\s*@\s*\w+\s*([{(]|$)/;
const NEXT_ENTRY = /[\s,]*(?=@\w+\s*[{(])/y;
/** Between entries, and not in a comment. */
const BURIED_ENTRY = /^[^%\n\u2028\u2029]*@\w+ ?\{/m;
const BURIED = 'An entry has other text before its @, so it was not read. Start it on a line of its own.';
const NOT_AN_ENTRY = /^\s*@\s*(comment|preamble)\b/i;

function* readBlock({ text, line }: Block, strings: Strings): Generator<Found> {
  if (NOT_AN_ENTRY.test(text)) return;
  try {
    if (text.length > LIMITS.recordLength) throw new InputError(`The entry ${TOO_LONG}.`);
    strings.expansion.countRead(text.length);
    let entry: BibtexEntry;
    let at = 0;
    do {
      entry = parseEntry(text, at, strings);
      if (entry.type === 'string') for (const [name, [value]] of entry.fields) strings.define(name, value);
      else yield { ...entry, line };
      for (const name of entry.undefinedNames)
        yield { warning: 'A name that no @string defines was kept as it is.', example: quote(name), line };
      NEXT_ENTRY.lastIndex = entry.end;
      at = NEXT_ENTRY.test(text) ? NEXT_ENTRY.lastIndex : 0;
    } while (at > 0);
    if (/^\s*,?\s*\w+\s*=/.test(text.slice(entry.end, entry.end + 200)))
      yield { warning: 'An entry has one closing brace too many, so its last fields were not read.', line };
    if (BURIED_ENTRY.test(text.slice(entry.end))) yield { warning: BURIED, line };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    yield { broken: error.message, line };
  }
}

/** A file's entries as it streams. A brace that is not closed costs only its own entry. */
export async function* readEntries(source: Source): AsyncGenerator<Found[]> {
  const strings = new Strings();
  let block: Block | undefined;
  for await (const lines of readLines(source)) {
    const found: Found[] = [];
    for (const { text, number } of lines) {
      if (text === null) found.push({ broken: `The line ${TOO_LONG}.`, line: number });
      else if (ENTRY_LINE.test(text)) {
        if (block) for (const entry of readBlock(block, strings)) found.push(entry);
        block = { text, line: number };
      } else if (block && block.text.length <= LIMITS.recordLength) block.text += `\n${text}`;
      else if (!block && BURIED_ENTRY.test(text)) found.push({ warning: BURIED, line: number });
    }
    yield found;
  }
  if (block) yield [...readBlock(block, strings)];
}
