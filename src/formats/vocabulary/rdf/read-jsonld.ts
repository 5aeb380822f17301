import jsonld from 'jsonld';
import { InputError } from '../../../core/errors';
import { limitOf, LIMITS } from '../../../core/limits';
import type { Source } from '../../documents/format';
import { readText } from '../../files/text';
import { faultAt, type Collector } from './collector';
import { outlineJson, type Span } from './json-outline';
import { hideSpaces, showSpaces } from './jsonld-spaces';
import { addExpanded, type Expanded } from './jsonld-triples';
import { locatedText } from './located-text';
import { name } from './tally';

const BATCH_LENGTH = 200_000;

/** What the library reports as it drops something: the warning, and the detail that names the case. */
const DROPPED: Record<string, [warning: string, detail: string]> = {
  'invalid property': [
    'Keys that the context does not map to a property were left out, with their values',
    'property',
  ],
  'free-floating scalar': ['Values that belong to no property were left out', 'value'],
  'object with only @value': ['Values that belong to no property were left out', 'value'],
  'object with only @list': ['Values that belong to no property were left out', 'value'],
  'reserved @id value': ['Identifiers that look like keywords were left out', 'id'],
};

interface Event {
  code: string;
  details: Record<string, unknown>;
}

export async function readJsonLd(source: Source, collector: Collector): Promise<void> {
  const text = await wholeText(source);
  if (!text.trim()) return;
  const root = outlineJson(text, collector.reading.keepAlive);
  const parse = ({ start, end }: Span): unknown => hideSpaces(JSON.parse(text.slice(start, end)));

  const contextSpan = root.parts.find(({ key }) => key === '@context');
  const context = contextSpan ? parse(contextSpan) : {};
  const definitions = definitionsIn(context);
  for (const [term, meaning] of definitions)
    if (!term.startsWith('@') && /[#/:]$/.test(meaning)) collector.prefix(term, showSpaces(meaning));
  await add({ '@context': context }, contextSpan?.line ?? root.line, collector);

  const isArray = ({ start }: Span): boolean => text[start] === '[';
  const isGraph = ({ key = '' }: Span): boolean => (definitions.get(key) ?? key) === '@graph';
  const nodes = isArray(root) ? root : root.parts.find((part) => isGraph(part) && isArray(part));
  if (nodes !== root) {
    const entries = root.parts.map((part) => [part.key, part === nodes ? [] : parse(part)]);
    await add(Object.fromEntries(entries), root.line, collector);
  }

  // In batches, to save memory and to let the job be cancelled. Each one pays for reading the context.
  const contextLength = contextSpan ? contextSpan.end - contextSpan.start : 0;
  for (const batch of batchesOf(nodes?.parts ?? [], BATCH_LENGTH + contextLength)) {
    const addNodes = (spans: Span[]): Promise<void> =>
      add({ '@context': context, '@graph': spans.map(parse) }, spans[0].line, collector);
    collector.reading.keepAlive();
    try {
      await addNodes(batch);
    } catch (error) {
      // Again singly, to find the line.
      for (const span of batch) await addNodes([span]);
      throw error;
    }
  }
}

async function wholeText(source: Source): Promise<string> {
  let text = '';
  for await (const piece of locatedText(source, readText)) {
    if ((text += piece).length <= LIMITS.heldLength) continue;
    throw new InputError(
      `The file is longer than ${limitOf(LIMITS.heldLength, 'characters')} for JSON-LD. Import it in another syntax.`,
    );
  }
  return text;
}

/** The terms that a context defines by a plain string. */
function definitionsIn(context: unknown): Map<string, string> {
  const entries = [context]
    .flat()
    .flatMap((part) => (typeof part === 'object' && part ? Object.entries(part) : []));
  return new Map(entries.filter(([, meaning]) => typeof meaning === 'string'));
}

function* batchesOf(spans: Span[], length: number): Generator<Span[]> {
  for (let first = 0, last = 0; last < spans.length; last++) {
    if (last < spans.length - 1 && spans[last].end - spans[first].start < length) continue;
    yield spans.slice(first, last + 1);
    first = last + 1;
  }
}

async function add(document: object, line: number, collector: Collector): Promise<void> {
  let remote: string | undefined;
  const options = {
    // Relative IRIs are left for the collector, which warns of them.
    base: null,
    documentLoader: (address: string) => Promise.reject(new Error((remote = showSpaces(address)))),
    eventHandler({ event: { code, details } }: { event: Event }): void {
      if (!(code in DROPPED)) return;
      const [warning, detail] = DROPPED[code];
      const example = details[detail];
      collector.tally.note(
        warning,
        showSpaces(typeof example === 'string' ? example : JSON.stringify(example)),
      );
    },
  };
  let expanded: unknown;
  try {
    expanded = await jsonld.expand(document, options as object);
  } catch (error) {
    throw faultAt(
      line,
      remote === undefined
        ? `What starts here is not valid JSON-LD: ${(error as Error).message.replace(/^Invalid JSON-LD syntax; |\.$/g, '')}.`
        : `The context ${name(remote)} is outside the file, and is never fetched. Put its content in place of the address, or import the vocabulary in another syntax.`,
    );
  }
  for (const item of expanded as Expanded[]) addExpanded(item, collector);
}
