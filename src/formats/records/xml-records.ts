import type { SaxesParser } from '@rubensworks/saxes';
import { InputError } from '../../core/errors';
import { limitOf, LIMITS, TOO_LONG, tooDeep } from '../../core/limits';
import type { Entry, Source } from '../documents/format';
import { readText } from '../files/text';
import { Entities } from '../vocabulary/rdf/xml-entities';
import { declaredEncoding } from '../files/opening';
import { withoutLongWords } from '../wording';
import { CUT_SHORT } from './named-values';

export interface XmlElement {
  /** Without its prefix. */
  name: string;
  attributes: Record<string, string>;
  /** With that of its children. */
  text: string;
  children: XmlElement[];
}

type Cut = { xml: string; line: number } | { broken: string; line: number };

const LONGEST_TAG = 4_000;
const DOCTYPE = /<!DOCTYPE([^[>]*(?:\[.*?\]\s*)?)>/s;
const ROOT = /<([^\s<>!?/]+)(?:\s[^<>]*)?(?<!\/)>/;
/** A harvest's record, up to where the record that it wraps starts. */
const WRAPPER = /<(?:[\w.-]+:)?(?:metadata|recordData)\b[^<>]*>\s*(?:<[^<>/][^<>]*>\s*)?$/;
const ENDS: Record<string, string> = { '<!--': '-->', '<![CDATA[': ']]>' };

export const descendants = (element: XmlElement): XmlElement[] =>
  element.children.flatMap((child) => [child, ...descendants(child)]);

/**
 * Cuts the elements of one name out of a text as it streams, so that each is parsed alone, and a stray `&`
 * costs one record and not the rest of the file. Where they nest, as in a harvest, the inner one is the record.
 */
class Cutter {
  readonly #marks: RegExp;
  #text = '';
  /** Positions in `#text`: where to look on from, and up to where lines are counted. */
  #at = 0;
  #counted = 0;
  #line = 1;
  /** `earlier` is kept apart from `#text`, which is copied whenever it grows. */
  #open?: { earlier: string; start: number; line: number; tag: string };
  /** What ends the comment or CDATA section that is open. */
  #awaited?: string;

  constructor(name: string) {
    const tag = `<(/?)((?:[\\w.-]{1,40}:)?${name})(?:\\s[^<>]{0,${LONGEST_TAG}})?(?<!/)>`;
    this.#marks = new RegExp(`<!--|<!\\[CDATA\\[|${tag}`, 'g');
  }

  *write(piece: string): Generator<Cut> {
    this.#text += piece;
    for (let mark = this.#nextMark(); mark; mark = this.#nextMark()) {
      const [, isEnd, tag] = mark;
      const open = this.#open;
      const xml = open ? open.earlier + this.#text.slice(open.start, isEnd ? this.#at : mark.index) : '';
      if (open && isEnd) yield { xml, line: open.line };
      else if (open && !WRAPPER.test(xml))
        yield { broken: `The record has no closing </${open.tag}>.`, line: open.line };
      this.#open = isEnd
        ? undefined
        : { earlier: '', start: mark.index, line: this.#lineAt(mark.index), tag };
    }
    if (
      this.#open &&
      this.#open.earlier.length + this.#text.length - this.#open.start > LIMITS.recordLength
    ) {
      yield { broken: `The record ${TOO_LONG}.`, line: this.#open.line };
      this.#open = undefined;
    }
    // The end of the text may be the start of a tag.
    this.#at = Math.max(this.#at, this.#text.length - 2 * LONGEST_TAG);
    const done = this.#at;
    if (this.#open) {
      this.#open.earlier += this.#text.slice(this.#open.start, done);
      this.#open.start = 0;
    }
    this.#lineAt(done);
    this.#text = this.#text.slice(done);
    this.#at -= done;
    this.#counted -= done;
  }

  get unfinishedLine(): number | undefined {
    return this.#open?.line;
  }

  #nextMark(): RegExpExecArray | null {
    for (;;) {
      if (this.#awaited) {
        const end = this.#text.indexOf(this.#awaited, this.#at);
        if (end < 0) return null;
        this.#at = end;
      }
      this.#marks.lastIndex = this.#at;
      const mark = this.#marks.exec(this.#text);
      this.#awaited = mark ? ENDS[mark[0]] : undefined;
      if (mark) this.#at = this.#marks.lastIndex;
      if (!this.#awaited) return mark;
    }
  }

  #lineAt(position: number): number {
    for (; this.#counted < position; this.#counted++) if (this.#text[this.#counted] === '\n') this.#line++;
    return this.#line;
  }
}

export function parseXml(xml: string, parser: SaxesParser, entities: Entities): XmlElement {
  const open: XmlElement[] = [{ name: '', attributes: {}, text: '', children: [] }];
  let elements = 0;
  const addText = (text: string): void => open.forEach((element) => (element.text += text));
  parser.ENTITIES = new Proxy(parser.ENTITIES, {
    get: (own, name: string) => own[name] ?? entities.expand(name),
  });
  parser.on('error', ({ message }) => {
    const cause = /&(?![#\w]+;)/.test(xml)
      ? 'a plain & must be written as &amp;'
      : message.replace(/^\d+:\d+: |\.$/g, '');
    throw new InputError(`The record is not well-formed XML: ${withoutLongWords(cause)}.`);
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => open.pop());
  parser.on('opentag', ({ name, attributes }) => {
    if (open.length > LIMITS.recordDepth) throw new InputError(`The record ${tooDeep(LIMITS.recordDepth)}.`);
    if (++elements > LIMITS.recordParts)
      throw new InputError(`The record has more than ${limitOf(LIMITS.recordParts, 'elements')}.`);
    const element = {
      name: name.slice(name.lastIndexOf(':') + 1),
      attributes,
      text: '',
      children: [],
    } as XmlElement;
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.write(xml).close();
  return open[0].children[0];
}

/** Streams the elements of one name as records. Entities are bounded, and nothing is fetched. */
export async function* readXmlRecords(
  source: Source,
  name: string,
  toEntries: (element: XmlElement, line: number, xml: string) => Entry[],
): AsyncGenerator<Entry[]> {
  const { SaxesParser } = await import('@rubensworks/saxes');
  const [cutter, entities] = [new Cutter(name), new Entities()];
  const encoding = source.encoding ?? (await declaredEncoding(source));

  function read(cut: Cut): Entry[] {
    if ('broken' in cut) return [cut];
    const { xml, line } = cut;
    try {
      const element = parseXml(xml, new SaxesParser(), entities);
      const isDeleted = element.children.some(
        (child) => child.name === 'header' && child.attributes.status === 'deleted',
      );
      return isDeleted
        ? [{ warning: 'A record that is marked as deleted was left out.', line }]
        : toEntries(element, line, xml);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return [{ broken: error.message, line }];
    }
  }

  let root: string | undefined;
  let ending = '';
  for await (const piece of readText({ ...source, encoding })) {
    if (root === undefined) {
      const opening = piece.replace(/<!--.*?(?:-->|$)/gs, '');
      entities.declare(DOCTYPE.exec(opening)?.[1] ?? '');
      root = ROOT.exec(opening.replace(DOCTYPE, ''))?.[1] ?? '';
    }
    entities.expansion.countRead(piece.length);
    ending = (ending + piece).trimEnd().slice(-LONGEST_TAG);
    yield [...cutter.write(piece)].flatMap(read);
  }
  const line = cutter.unfinishedLine;
  if (line) yield [{ broken: CUT_SHORT, line }];
  else if (root && !ending.includes(`</${root}`))
    throw new InputError(
      `The file ends before its closing </${root}>, so it is cut short. Download or export it again.`,
    );
}
