import { getDefaults, Lexer, Parser, type Token } from 'marked';
import { parseDocument } from 'yaml';
import { InputError } from '../../core/errors';
import { limitOf, LIMITS, tooDeep } from '../../core/limits';
import type { Entry, Source, Value } from '../documents/format';
import { parseJsonRecord } from '../records/json-record';
import { bodyOf, readWholeText, recordOf } from './full-text';
import { parseHtml } from './html-text';

const FRONT_MATTER = /^---[ \t]*\n(\S[^]*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const NOT_YAML = 'The front matter is not a list of names and values in YAML, so it was read as text.';

/** The library calls these two for each level of quotations, lists and emphasis, until it runs out of stack. */
class BoundedLexer extends Lexer {
  #depth = 0;

  override blockTokens<Tokens extends Token[]>(text: string, tokens?: Tokens, isClipped?: boolean): Tokens {
    return this.#deeper(() => super.blockTokens(text, tokens, isClipped) as Tokens);
  }

  override inlineTokens(text: string, tokens?: Token[]): Token[] {
    return this.#deeper(() => super.inlineTokens(text, tokens));
  }

  #deeper<Result>(read: () => Result): Result {
    if (this.#depth++ > LIMITS.markdownDepth)
      throw new InputError(`The text ${tooDeep(LIMITS.markdownDepth)}.`);
    const result = read();
    this.#depth--;
    return result;
  }
}

export async function readMarkdown(source: Source): Promise<Entry[]> {
  const written = await readWholeText(source);
  const [block = '', yaml] = FRONT_MATTER.exec(written) ?? [];
  const fields = yaml === undefined ? {} : parseFrontMatter(yaml);
  const markdown = fields ? written.slice(block.length) : written;
  const page = parseHtml(Parser.parse(new BoundedLexer(getDefaults()).lex(markdown)));
  const stated = Object.entries(fields ?? {}).find(([name]) => name.toLowerCase() === 'title');
  const heading = page.headings[0] ?? '';
  const title = stated ? [stated[1]].flat().join(' ') : page.text.startsWith(heading) ? heading : '';
  const others = Object.entries(fields ?? {}).filter(([name]) => name !== stated?.[0]);
  const record = recordOf({ ...Object.fromEntries(others), title, text: bodyOf(page.text, title, source) });
  return fields ? [record] : [{ warning: NOT_YAML }, record];
}

function parseFrontMatter(yaml: string): Record<string, Value> | null {
  if (yaml.length > LIMITS.frontMatterLength)
    throw new InputError(
      `The front matter is longer than ${limitOf(LIMITS.frontMatterLength, 'characters')}.`,
    );
  // In this schema every value is text, so `007` and `no` stay as they are written.
  const document = parseDocument(yaml, { schema: 'failsafe', logLevel: 'silent' });
  if (document.errors.length > 0) return null;
  try {
    return Object.fromEntries(parseJsonRecord(JSON.stringify(document.toJS())));
  } catch {
    return null;
  }
}
