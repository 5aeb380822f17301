export const Kind = {
  Other: 1,
  Space: 2,
  /** A lower-case letter, or a mark that continues a word. */
  Lower: 3,
  /** A capital, or a letter of a script that has no case. */
  Upper: 4,
  Digit: 5,
  /** A letter of a script that is written without spaces. */
  Unspaced: 6,
} as const;
export type Kind = (typeof Kind)[keyof typeof Kind];

const UNSPACED =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

function classify(character: string): Kind {
  if (/\s/.test(character)) return Kind.Space;
  if (/\p{N}/u.test(character)) return Kind.Digit;
  if (/[\p{Script=Inherited}\u00ad\u2060]/u.test(character)) return Kind.Lower;
  if (!/[\p{L}\p{M}]/u.test(character)) return Kind.Other;
  if (UNSPACED.test(character)) return Kind.Unspaced;
  return /[\p{Ll}\p{M}]/u.test(character) ? Kind.Lower : Kind.Upper;
}

const known = new Uint8Array(0x110000);

/** The kind of the character at `index`. Both halves of a surrogate pair get the pair's kind. */
export function kindAt(text: string, index: number): Kind {
  if (index >= text.length) return Kind.Other;
  let code = text.charCodeAt(index);
  if ((code & 0xf800) === 0xd800) {
    const pair = text.codePointAt(code < 0xdc00 ? index : index - 1) ?? code;
    if (pair > 0xffff) code = pair;
  }
  return (known[code] ||= classify(String.fromCodePoint(code))) as Kind;
}

export const isLetter = (kind: Kind): boolean => kind === Kind.Lower || kind === Kind.Upper;
export const isLetterOrDigit = (kind: Kind): boolean => kind >= Kind.Lower && kind <= Kind.Digit;

/** One spelling for what reads the same: ligatures, composed accents, soft hyphens, curly apostrophes. */
export function foldCharacters(word: string): string {
  return word
    .normalize('NFKC')
    .replace(/\u00ad|\u2060|\p{Variation_Selector}/gu, '')
    .replace(/[’ʼ]/g, "'");
}

/** Two capitals or more: `EU`, `LLMs`, `CoT`. */
export const looksLikeAcronym = (word: string): boolean => /\p{Lu}.*\p{Lu}/u.test(word);

/** Orders by code point, which `<` on UTF-16 does not. */
export function compareCodePoints(a: string, b: string): number {
  const length = Math.min(a.length, b.length);
  for (let i = 0; i < length; i++) {
    if (a.charCodeAt(i) !== b.charCodeAt(i)) return (a.codePointAt(i) ?? 0) - (b.codePointAt(i) ?? 0);
  }
  return a.length - b.length;
}
