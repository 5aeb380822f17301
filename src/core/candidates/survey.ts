import { packAnalysis } from '../text/analysis';
import type { Definition } from '../text/acronyms';
import { EMPTY_WORD } from '../text/token';
import { hashSentences, type SentenceHashes } from './boilerplate';
import { countWords, type CorpusDocument } from './corpus-document';

/** What must be known of some documents before any can be counted. Plain data, small beside the documents. */
export interface Survey {
  words: number;
  /** Each document's. */
  languages: string[];
  sentences: SentenceHashes;
  /** A packed analysis that holds only the documents' acronyms and their long forms. */
  glossary: Uint32Array;

  hasBrokenWords: boolean;
}

export function survey(documents: CorpusDocument[]): Survey {
  return {
    words: countWords(documents),
    languages: documents.map(({ language }) => language),
    sentences: hashSentences(documents),
    glossary: packGlossary(documents),

    hasBrokenWords: documents.some(({ otherReadings }) =>
      otherReadings.some(({ second }) => second === EMPTY_WORD),
    ),
  };
}

function packGlossary(documents: CorpusDocument[]): Uint32Array {
  const entries: number[] = [];
  const definitions: Definition[] = [];
  for (const { tokens, definitions: own } of documents) {
    for (const { acronym, from, to } of own) {
      const start = entries.push(tokens[acronym]);
      for (let i = from; i < to; i++) entries.push(tokens[i]);
      definitions.push({ acronym: start - 1, from: start, to: entries.length });
    }
  }
  return packAnalysis({ tokens: Uint32Array.from(entries), definitions, otherReadings: [] });
}
