import { InputError } from '../../../core/errors';
import { LIMITS } from '../../../core/limits';
import { Expansion } from '../../files/expansion';
import { name as named } from './tally';

const QUOTED = `"[^"]*"|'[^']*'`;
const EXTERNAL = `(?:SYSTEM|PUBLIC\\s+(?:${QUOTED}))\\s+(${QUOTED})`;
const DECLARATION = new RegExp(
  `<!--[^]*?-->|<!ENTITY\\s+(%\\s+)?([^\\s<]+)\\s+(?:(${QUOTED})|${EXTERNAL})`,
  'g',
);
const EXTERNAL_SUBSET = new RegExp(`^\\s*[^\\s[]+\\s+${EXTERNAL}`);
const PREDEFINED = Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" });

/** The entities of a DOCTYPE. The parser's own reading expands no entity within another, and has no bound. */
export class Entities {
  /** The files of declarations that the DOCTYPE refers to. */
  readonly unfetched: string[] = [];
  readonly expansion = new Expansion('entities');
  private readonly declared = new Map<string, { text?: string; address?: string }>();
  private readonly expanded = new Map(PREDEFINED);

  declare(doctype: string): void {
    const subset = EXTERNAL_SUBSET.exec(doctype)?.[1];
    if (subset) this.unfetched.push(subset.slice(1, -1));
    for (const [, isParameter, name, text, address] of doctype.matchAll(DECLARATION)) {
      if (isParameter && address) this.unfetched.push(address.slice(1, -1));
      if (name && !isParameter && !this.declared.has(name))
        this.declared.set(name, { text: text?.slice(1, -1), address: address?.slice(1, -1) });
    }
  }

  expand(name: string, depth = 0): string {
    return this.expansion.allow(this.expanded.get(name) ?? this.define(name, depth));
  }

  private define(name: string, depth: number): string {
    const { text, address } = this.declared.get(name) ?? {};
    const entity = `The entity ${named(`&${name};`)}`;
    if (address !== undefined)
      throw new InputError(
        `${entity} stands for ${named(address)}, which is never fetched. Put its text in the file.`,
      );
    if (text === undefined) {
      const hint =
        this.unfetched.length > 0
          ? `It may be in ${named(this.unfetched[0])}, which is never fetched.`
          : 'Write a plain & as &amp;.';
      throw new InputError(`${entity} is not declared. ${hint}`);
    }
    if (text.includes('<')) throw new InputError(`${entity} holds markup, which cannot be read.`);
    if (depth >= LIMITS.entityDepth)
      throw new InputError(
        `${entity} refers to itself, or nests past the limit of ${LIMITS.entityDepth} levels.`,
      );
    // XML expands character references once on declaring an entity, and again on using it.
    const whole = text
      .replace(/&#(\w+);/g, (_, code: string) => character(code))
      .replace(/&(#?)([^\s&;]+);/g, (_, isCode: string, inner: string) =>
        isCode ? character(inner) : this.expand(inner, depth + 1),
      );
    this.expanded.set(name, whole);
    return whole;
  }
}

function character(code: string): string {
  const point = Number(`0${code}`);
  if (point > 0 && point <= 0x10ffff) return String.fromCodePoint(point);
  throw new InputError(`${named(`&#${code};`)} is not a character.`);
}
