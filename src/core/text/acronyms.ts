import { looksLikeAcronym } from './characters';
import { continuesCompound, endsPhrase, isContentWord, type Tag } from './token';
import type { ReadText } from './word-reader';

const LONGEST_ACRONYM = 10;

/** Token positions: the acronym, and its long form from `from` up to `to`. */
export interface Definition {
  acronym: number;
  from: number;
  to: number;
}

/** Finds `large language models (LLMs)` and `LLM (large language model)`. */
export function findDefinitions(text: string, read: ReadText, tags: Tag[]): Definition[] {
  const { words, gaps, starts, ends } = read;
  const definitions: Definition[] = [];
  const isAcronym = (i: number): boolean =>
    words[i].text.length <= LONGEST_ACRONYM && looksLikeAcronym(words[i].text);

  for (let i = 1; i < words.length; i++) {
    if (text[starts[i] - 1] !== '(' || starts[i] - ends[i - 1] > 3) continue;
    if (/[),;]/.test(text[ends[i]] ?? '') && isAcronym(i)) {
      const from = startOfLongForm(words[i].lemma, i, read, tags);
      if (from !== undefined) definitions.push({ acronym: i, from, to: i });
    } else if (isAcronym(i - 1)) {
      let to = i + 1;
      while (to < words.length && !endsPhrase(gaps[to])) to++;
      if (text[ends[to - 1]] === ')' && startOfLongForm(words[i - 1].lemma, to, read, tags) === i) {
        definitions.push({ acronym: i - 1, from: i, to });
      }
    }
  }
  return definitions;
}

function startOfLongForm(
  acronym: string,
  to: number,
  { words, gaps }: ReadText,
  tags: Tag[],
): number | undefined {
  const letters = acronym.replace(/[^\p{L}\d]/gu, '');
  let earliest = to - 1;
  while (to - earliest < letters.length + 4 && !endsPhrase(gaps[earliest])) earliest--;
  const phrase = words.slice(earliest, to).map((word) => word.text.toLowerCase());
  const skippable = (word: number): boolean =>
    !isContentWord(tags[earliest + word]) || phrase[word].length <= 3;

  const first = matchInitials(letters, phrase, skippable) ?? matchLetters(letters, phrase);
  if (first === undefined) return undefined;
  let from = earliest + first;
  while (continuesCompound(gaps[from])) from--;
  const long = phrase.slice(first);
  const plausible =
    to - from <= letters.length + 4 && !long.includes(acronym) && long.join('').length > letters.length + 2;
  return plausible && isContentWord(tags[from]) && isContentWord(tags[to - 1]) ? from : undefined;
}

/** Each letter starts a word, and only small words are left out. */
function matchInitials(
  letters: string,
  phrase: string[],
  skippable: (word: number) => boolean,
): number | undefined {
  let letter = letters.length - 1;
  for (let word = phrase.length - 1; word >= 0; word--) {
    if (phrase[word][0] === letters[letter]) {
      if (letter-- === 0) return word;
    } else if (word === phrase.length - 1 || !skippable(word)) break;
  }
  return undefined;
}

/** Schwartz and Hearst (2003): the letters occur in order, and the first starts a word. The last word must hold one. */
function matchLetters(letters: string, phrase: string[]): number | undefined {
  let letter = letters.length - 1;
  for (let word = phrase.length - 1; word >= 0; word--) {
    for (let at = phrase[word].length - 1; at >= 0; at--) {
      if (phrase[word][at] === letters[letter] && (letter > 0 || at === 0) && letter-- === 0) return word;
    }
    if (letter === letters.length - 1) break;
  }
  return undefined;
}
