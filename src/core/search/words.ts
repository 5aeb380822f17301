/** Scripts that do not set every word apart. Each character counts as a word, and a word is found as a phrase. */
const UNSPACED = String.raw`[[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Mymr}가-힣]&&[\p{L}\p{Nl}]]`;
const WORD = new RegExp(
  String.raw`${UNSPACED}[\p{M}ﾞﾟ]{0,9}|[[\p{L}\p{N}\p{M}\u00ad\u2060]--${UNSPACED}--ʼ]{1,500}`,
  'gv',
);
const BEYOND_ASCII = /[^\0-\x7f]/;
const RUN_BEYOND_ASCII = /(?<![A-Za-z0-9])[A-Za-z0-9]*[^\0-\x7f][A-Za-z0-9\x80-\uffff]*/g;

/** Accents, and the vowel points of Hebrew and Arabic. Other scripts' marks are part of their spelling. */
const IGNORED = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]|\p{Variation_Selector}|[^\p{L}\p{N}\p{M}]/gu;
/** Letters that Unicode does not take apart. */
const PLAIN: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i', ς: 'σ' };

/** The project's index holds folded words, so a change here needs a migration that marks every document unindexed. */
function fold(word: string): string {
  if (!BEYOND_ASCII.test(word)) return word.toLowerCase();
  const bare = word.normalize('NFKD').toLowerCase().replace(IGNORED, '');
  return bare.replace(/[ßæœøłđıς]/g, (letter) => PLAIN[letter]).normalize();
}

export interface Word {
  folded: string;
  start: number;
  end: number;
}

export function* wordsOf(text: string): Generator<Word> {
  for (const { 0: written, index } of text.matchAll(WORD)) {
    const folded = fold(written);
    if (folded) yield { folded, start: index, end: index + written.length };
  }
}

export const foldedWords = (text: string): string[] => (text.match(WORD) ?? []).map(fold).filter(Boolean);

/** A text in which SQLite's `ascii` tokeniser finds exactly `foldedWords`. It reads ASCII by itself, and quicker. */
export const indexable = (text: string): string =>
  BEYOND_ASCII.test(text) ? text.replace(RUN_BEYOND_ASCII, (run) => ` ${foldedWords(run).join(' ')} `) : text;
