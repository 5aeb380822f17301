import { EventEmitter } from 'node:events';
import { Parser } from 'n3';
import { InputError } from '../../../core/errors';
import { LIMITS, TOO_LONG, tooDeep } from '../../../core/limits';
import type { Source } from '../../documents/format';
import { decode } from '../../files/text';
import { quote } from '../../wording';
import { CUT_SHORT, faultAt, type Collector } from './collector';
import { locatedText } from './located-text';
import { termFactory } from './term-factory';

/** n3 has no option to accept an invalid IRI, or to tell of a relative one, so these are reached into. */
interface Internals {
  _base: string;
  _contextStack: unknown[];
  _lexer: { _unescapedIri: RegExp; _line: number; _input?: string | null };
  _resolveIRI(written: string): string;
}

const ANY_IRI = /<([^<>\r\n]*)>[ \t]*/y;
const ESCAPE = /\\u(?!d[89a-f])([\da-f]{4})|\\U(00(?:0[\da-f]|10)[\da-f]{4})/gi;

const unescape = (iri: string): string =>
  iri.includes('\\')
    ? iri.replace(ESCAPE, (_, short?: string, long = '') => String.fromCodePoint(parseInt(short ?? long, 16)))
    : iri;

/** N-Triples too, which is a part of Turtle. */
export async function readTurtle(source: Source, collector: Collector): Promise<void> {
  const parser = new Parser({ format: 'text/turtle', factory: termFactory(collector) });
  const internals = parser as unknown as Internals;
  const lexer = internals._lexer;
  lexer._unescapedIri = ANY_IRI;
  internals._resolveIRI = (written) => collector.iri(unescape(written), internals._base);

  const input = new EventEmitter();
  let isAtEnd = false;
  const callbacks: Parameters<Parser['parse']>[1] & { onToken(token: { type: string }): void } = {
    onQuad(error) {
      if (error)
        throw new InputError(isAtEnd ? 'The last statement is not finished.' : explain(error.message));
    },
    onPrefix: (name, { value }) => collector.prefix(name, value),
    onToken({ type }) {
      isAtEnd = type === 'eof';
      if (internals._contextStack.length > LIMITS.rdfDepth)
        throw new InputError(`The file ${tooDeep(LIMITS.rdfDepth)}.`);
    },
  };
  parser.parse(input, callbacks);

  function send(event: 'data' | 'end', text?: string): void {
    try {
      input.emit(event, text);
    } catch (error) {
      throw error instanceof InputError ? faultAt(lexer._line, error.message) : error;
    }
  }
  let last = '';
  // Line endings stay as they are, since those in a long string are part of its text.
  for await (const text of locatedText(source, decode)) {
    send('data', text);
    last = text || last;
    // The lexer looks at a long token again only once its input has doubled.
    if ((lexer._input?.length ?? 0) > 2 * LIMITS.recordLength)
      throw faultAt(lexer._line, `A string ${TOO_LONG}. Its closing quotes may be missing.`);
  }
  try {
    send('end');
  } catch (error) {
    if (/[\r\n]$/.test(last) || !(error instanceof InputError)) throw error;
    throw new InputError(`${error.message} The file stops within a line, so it may be truncated.`);
  }
  if (internals._contextStack.length > 0) throw faultAt(lexer._line, CUT_SHORT);
}

function explain(message: string): string {
  const cause = message.replace(/ on line \d+\.$/, '');
  const [, unexpected] = /^Unexpected "(.*)"$/s.exec(cause) ?? [];
  if (unexpected !== undefined) return `${quote(unexpected)} is not expected here, or is not closed.`;
  const [, before] = /^Expected punctuation to follow "(.*?)"?$/s.exec(cause) ?? [];
  // A blank node's name here is not the file's.
  if (before?.startsWith('_:'))
    return 'A full stop, semicolon or comma is missing after a list or a blank node.';
  if (before !== undefined) return `A full stop, semicolon or comma is missing after ${quote(before)}.`;
  return `${cause.replace('entity', 'an IRI or a value')}.`;
}
