import { isLetter, isLetterOrDigit, Kind, kindAt } from './characters';

/** Longer strings of letters are encoded data, not words. */
const MAX_WORD_LENGTH = 80;

/** Intl.Segmenter slows down on long input, so a run without spaces goes to it in slices. */
const SEGMENTER_SLICE = 1000;
let segmenter: Intl.Segmenter | undefined;

/** Offsets into the original text, in UTF-16 code units. */
export interface WordOffsets {
  starts: number[];
  ends: number[];
}

/**
 * Finds the words of a text. With `elides`, a short word and its apostrophe stand apart from what
 * follows (`l'eau`). Web and e-mail addresses and TeX commands are passed over.
 */
export function splitWords(text: string, elides: boolean): WordOffsets {
  const words: WordOffsets = { starts: [], ends: [] };
  for (let start = 0; start < text.length;) {
    const kind = kindAt(text, start);
    if (kind < Kind.Lower || isStrayMark(text, start)) {
      start++;
    } else if (kind === Kind.Unspaced) {
      start = splitUnspaced(text, start, words);
    } else {
      const end = endOfWord(text, start, elides);
      if (startsAddress(text, start, end)) {
        start = endOfAddress(text, end);
        continue;
      }
      if (end - start <= MAX_WORD_LENGTH && text[start - 1] !== '\\') {
        words.starts.push(start);
        words.ends.push(end);
      }
      start = end;
    }
  }
  return words;
}

/** A joiner or selector after an emoji, or a soft hyphen, starts no word. */
function isStrayMark(text: string, index: number): boolean {
  return text.charCodeAt(index) > 0x7f && /[\p{Script=Inherited}\u00ad\u2060]/u.test(text[index]);
}

/** U.S., e.g., and the E. of E. coli. */
const INITIALS = /(?:[A-Za-z]\.){2,}|[A-Z]\.(?= [a-z]{4})/y;

function endOfWord(text: string, start: number, elides: boolean): number {
  if (text[start + 1] === '.') {
    INITIALS.lastIndex = start;
    if (INITIALS.test(text)) return INITIALS.lastIndex;
  }
  for (let end = start + 1; ; end++) {
    while (isLetterOrDigit(kindAt(text, end))) end++;
    const before = kindAt(text, end - 1);
    const after = kindAt(text, end + 1);
    switch (text[end]) {
      case "'":
      case '’':
        if (!isLetter(after)) return end;
        if (elides && isElided(text.slice(start, Math.min(end, start + 8)))) return end + 1;
        break;
      case '.': // 3.5
        if (before !== Kind.Digit || after !== Kind.Digit) return end;
        break;
      case '&': // R&D
        if (before !== Kind.Upper || after !== Kind.Upper) return end;
        break;
      case '+': // C++
        return text[end + 1] === '+' && isLetter(before) ? end + 2 : end;
      case '#': // C#
        return end - start === 1 && before === Kind.Upper && !isLetterOrDigit(after) ? end + 1 : end;
      default:
        // A soft hyphen at the end of a line belongs to the gap.
        return text[end - 1] === '\u00ad' ? end - 1 : end;
    }
  }
}

const isElided = (word: string): boolean => /^(?:\p{L}{1,2}|.*qu|.*ll|quest)$/iu.test(word);

function startsAddress(text: string, start: number, end: number): boolean {
  const next = text[end];
  if (next === ':') return text.startsWith('//', end + 1);
  if (next === '@') return isLetter(kindAt(text, end + 1));
  // sci.space, notes.txt
  return (
    next === '.' &&
    end - start > 1 &&
    /^[a-z]\.[a-z]{2}/.test(text.slice(end - 1, end + 3)) &&
    text[start] >= 'a'
  );
}

function endOfAddress(text: string, from: number): number {
  let end = from;
  while (end < text.length && text[end] > ' ' && text[end] <= '~') end++;
  return end;
}

function splitUnspaced(text: string, start: number, words: WordOffsets): number {
  let end = start;
  while (end - start < SEGMENTER_SLICE && kindAt(text, end) === Kind.Unspaced) end++;
  const cut = kindAt(text, end) === Kind.Unspaced;
  segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
  for (const { segment, index } of segmenter.segment(text.slice(start, end))) {
    // The slice may end inside a word, so its last word starts the next slice.
    if (cut && index > 0 && start + index + segment.length === end) return start + index;
    if (segment.length > MAX_WORD_LENGTH) continue;
    words.starts.push(start + index);
    words.ends.push(start + index + segment.length);
  }
  return end;
}
