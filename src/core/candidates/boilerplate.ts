import { ABSENT, KeyTable, scramble } from '../key-table';
import { EMPTY_WORD, Gap, gapOf, packToken, Tag, wordOf } from '../text/token';
import type { CorpusDocument } from './corpus-document';

/** A sentence in this many documents is a signature, a licence line or a running header. */
const BOILERPLATE_DOCUMENTS = 5;

const BLANK = packToken(EMPTY_WORD, Tag.StopWord, Gap.Sentence, false);

export interface SentenceHashes {
  /** Two 32-bit halves for each sentence. */
  hashes: Int32Array;
  /** Each document's first sentence, and then the number of sentences. */
  firstSentence: Int32Array;
}

/** For each document that has any, the positions among its sentences of those that do not count. */
export type Repeats = Map<number, number[]>;

export function hashSentences(documents: CorpusDocument[]): SentenceHashes {
  const hashes: number[] = [];
  const firstSentence = new Int32Array(documents.length + 1);
  documents.forEach(({ tokens }, d) => {
    for (let i = 0; i < tokens.length;) {
      let high = 1;
      let low = 1;
      do {
        high = Math.imul(high ^ wordOf(tokens[i]), 0x01000193);
        low = (Math.imul(low, 0x9e3779b1) + wordOf(tokens[i])) | 0;
      } while (++i < tokens.length && gapOf(tokens[i]) !== Gap.Sentence);
      hashes.push(high, low);
    }
    firstSentence[d + 1] = hashes.length / 2;
  });
  return { hashes: new Int32Array(hashes), firstSentence };
}

/**
 * Finds, in each part of the background, all but the first occurrence of each much-repeated sentence.
 * A document made of nothing else is a duplicate record, and stays whole.
 */
export function findRepeats(parts: SentenceHashes[]): Repeats[] {
  const { numbered, documentCounts } = numberSentences(parts);
  const seen = new Uint8Array(documentCounts.length);
  const isBoilerplate = (sentence: number): boolean => documentCounts[sentence] >= BOILERPLATE_DOCUMENTS;
  return parts.map(({ firstSentence }, part) => {
    const repeats: Repeats = new Map();
    const sentences = numbered[part];
    for (let d = 0; d + 1 < firstSentence.length; d++) {
      const [first, end] = [firstSentence[d], firstSentence[d + 1]];
      let shared = 0;
      for (let s = first; s < end; s++) if (isBoilerplate(sentences[s])) shared++;
      if (shared === 0 || shared === end - first) continue;
      const positions: number[] = [];
      for (let s = first; s < end; s++) {
        if (isBoilerplate(sentences[s]) && seen[sentences[s]]) positions.push(s - first);
        seen[sentences[s]] = 1;
      }
      repeats.set(d, positions);
    }
    return repeats;
  });
}

export function blankSentences(document: CorpusDocument, positions: number[]): void {
  const { tokens } = document;
  for (let sentence = 0, next = 0, from = 0, to = 1; next < positions.length; sentence++, from = to++) {
    while (to < tokens.length && gapOf(tokens[to]) !== Gap.Sentence) to++;
    if (sentence !== positions[next]) continue;
    tokens.fill(BLANK, from, to);
    next++;
  }
  document.definitions = document.definitions.filter(
    ({ acronym, from }) => tokens[acronym] !== BLANK && tokens[from] !== BLANK,
  );
}

/** Gives equal sentences one number, and 0 to those that are too rare to matter. */
function numberSentences(parts: SentenceHashes[]): { numbered: Int32Array[]; documentCounts: number[] } {
  // Nearly all sentences occur once. Counting into a byte for each hash sets those aside.
  const sketch = new Uint8ClampedArray(
    2 ** Math.ceil(Math.log2(parts.reduce((sum, { hashes }) => sum + hashes.length, 2))),
  );
  const slot = (hashes: Int32Array, s: number): number =>
    scramble(hashes[2 * s], hashes[2 * s + 1]) & (sketch.length - 1);
  for (const { hashes } of parts) for (let s = 0; 2 * s < hashes.length; s++) sketch[slot(hashes, s)]++;

  const numbers = new KeyTable();
  const documentCounts = [0];
  const lastDocument = [-1];
  let documentsBefore = 0;
  const numbered = parts.map(({ hashes, firstSentence }) => {
    const sentences = new Int32Array(hashes.length / 2);
    for (let d = 0, s = 0; s < sentences.length; s++) {
      if (sketch[slot(hashes, s)] < BOILERPLATE_DOCUMENTS) continue;
      while (firstSentence[d + 1] <= s) d++;
      let number = numbers.get(hashes[2 * s], hashes[2 * s + 1]);
      if (number === ABSENT)
        numbers.set(hashes[2 * s], hashes[2 * s + 1], (number = documentCounts.push(0) - 1));
      if (lastDocument[number] !== documentsBefore + d) documentCounts[number]++;
      lastDocument[number] = documentsBefore + d;
      sentences[s] = number;
    }
    documentsBefore += firstSentence.length;
    return sentences;
  });
  return { numbered, documentCounts };
}
