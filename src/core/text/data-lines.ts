import { Gap, isContentWord, Tag } from './token';
import type { ReadText } from './word-reader';

/** A sentence with this many figures or scraps of code, as this share of its words, is data. */
const LEAST = { count: 4, share: 0.4 };

/** ASCII symbols with no space among them. Commas and the like, which part the items of a list, are not enough. */
const CODE = /^(?![,;/|]$)[!-~]+$/;

/** Tags as stop words all words in tables, code and encoded files, whose repeats would swamp the prose. */
export function hideData(text: string, { gaps, starts, ends }: ReadText, tags: Tag[]): void {
  const followsCode = (i: number): boolean =>
    gaps[i] === Gap.Punctuation &&
    text[starts[i] - 1] !== ' ' &&
    CODE.test(text.slice(ends[i - 1], starts[i]));
  for (let start = 0, end = 0; start < tags.length; start = end) {
    let data = 0;
    do if (tags[end] === Tag.Number || followsCode(end)) data++;
    while (++end < tags.length && gaps[end] !== Gap.Sentence);
    if (data < LEAST.count || data < LEAST.share * (end - start)) continue;
    for (let i = start; i < end; i++) if (isContentWord(tags[i])) tags[i] = Tag.StopWord;
  }
}
