import { EMPTY_WORD, Gap, gapOf, packToken, Tag, wordOf } from '../text/token';
import type { CorpusDocument } from './corpus-document';
import { ABSENT, KeyTable } from '../key-table';

/** A sentence in this many documents is a signature, a licence line or a running header. */
export const BOILERPLATE_DOCUMENTS = 5;

const BLANK = packToken(EMPTY_WORD, Tag.StopWord, Gap.Punctuation, false);

/**
 * Blanks all but the first occurrence of each much-repeated sentence, and returns how many it blanked
 * in each document. A document made of nothing else is a duplicate record, and stays whole.
 */
export function blankBoilerplate(documents: CorpusDocument[]): Int32Array {
  const { sentences, firstSentence, documentCounts } = numberSentences(documents);
  const seen = new Uint8Array(documentCounts.length);
  const blanked = new Int32Array(documents.length);
  documents.forEach((document, d) => {
    let repeated = 0;
    for (let s = firstSentence[d]; s < firstSentence[d + 1]; s++) {
      if (documentCounts[sentences[s]] >= BOILERPLATE_DOCUMENTS) repeated++;
    }
    if (repeated === 0 || repeated === firstSentence[d + 1] - firstSentence[d]) return;

    const { tokens } = document;
    for (let s = firstSentence[d], from = 0, to = 1; from < tokens.length; s++, from = to++) {
      while (to < tokens.length && gapOf(tokens[to]) !== Gap.Sentence) to++;
      if (documentCounts[sentences[s]] < BOILERPLATE_DOCUMENTS) continue;
      if (seen[sentences[s]]) {
        tokens.fill(BLANK, from, to);
        blanked[d]++;
      }
      seen[sentences[s]] = 1;
    }
    document.definitions = document.definitions.filter(
      ({ acronym, from }) => tokens[acronym] !== BLANK && tokens[from] !== BLANK,
    );
  });
  return blanked;
}

interface Sentences {
  /** For each sentence of each document in turn, a number that equal sentences share. */
  sentences: number[];
  firstSentence: Int32Array;
  documentCounts: number[];
}

function numberSentences(documents: CorpusDocument[]): Sentences {
  const numbers = new KeyTable();
  const sentences: number[] = [];
  const firstSentence = new Int32Array(documents.length + 1);
  const documentCounts: number[] = [];
  const lastDocument: number[] = [];
  documents.forEach(({ tokens }, d) => {
    for (let i = 0; i < tokens.length;) {
      let high = 1;
      let low = 1;
      do {
        high = Math.imul(high ^ wordOf(tokens[i]), 0x01000193);
        low = (Math.imul(low, 0x9e3779b1) + wordOf(tokens[i])) | 0;
      } while (++i < tokens.length && gapOf(tokens[i]) !== Gap.Sentence);

      let number = numbers.get(high, low);
      if (number === ABSENT) {
        numbers.set(high, low, (number = documentCounts.push(1) - 1));
        lastDocument.push(d);
      } else if (lastDocument[number] !== d) {
        lastDocument[number] = d;
        documentCounts[number]++;
      }
      sentences.push(number);
    }
    firstSentence[d + 1] = sentences.length;
  });
  return { sentences, firstSentence, documentCounts };
}
