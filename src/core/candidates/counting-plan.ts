import type { LabelMatch } from '../text/label-matcher';
import type { LexiconPage } from '../text/lexicon';
import { blankSentences, type Repeats } from './boilerplate';
import { rejoinKnownWords } from './broken-words';
import { wholeOf, type CorpusDocument, type Span } from './corpus-document';
import { matchInAnyLanguage } from './matchers';
import type { Found } from './occurrences';
import { Segmenter } from './segmenter';
import { TermTable, type TermTableData } from './term-table';
import { WordKeys, type WordKeyData } from './word-keys';

/** All that is needed to count the target's terms in other documents, as plain data for any thread. */
export interface CountingPlan {
  keys: WordKeyData;
  terms: TermTableData;
  /** For each term. */
  worth: Uint16Array;
  labels: string[];
  termOfLabel: number[];
  /** Empty where no word is broken at a line end. */
  knownWords: Uint8Array;
  /** For each part of the context. */
  repeats: Repeats[];
}

/** Puts right, in place, what only the other documents could show: broken words and boilerplate. */
export function mend(documents: CorpusDocument[], knownWords: Uint8Array, repeats: Repeats): void {
  if (knownWords.length > 0) for (const document of documents) rejoinKnownWords(document, knownWords);
  for (const [d, positions] of repeats) blankSentences(documents[d], positions);
}

/** Divides text by a plan, so that the target and the context are counted by one rule. */
export class Counter {
  private readonly plan: CountingPlan;
  private readonly segmenter: Segmenter;
  private readonly match: (span: Span) => LabelMatch[];

  /** The lexicon is read only where the plan has labels. The plan's keys become this counter's own. */
  constructor(plan: CountingPlan, lexicon: LexiconPage, keys: WordKeys = new WordKeys(plan.keys)) {
    this.plan = plan;
    this.segmenter = new Segmenter(keys, new TermTable(plan.terms), plan.worth);
    this.match = matchInAnyLanguage(plan.labels, lexicon);
  }

  /** The result holds until the next call. */
  divide(span: Span): Found {
    const supplied = this.match(span);
    for (const match of supplied) match.label = this.plan.termOfLabel[match.label];
    this.segmenter.divide(span, supplied);
    return this.segmenter;
  }

  /** Adds the occurrences in one part of the context to `counts`. */
  countPart(part: number, documents: CorpusDocument[], counts: Int32Array): void {
    mend(documents, this.plan.knownWords, this.plan.repeats[part]);
    for (const document of documents) {
      const { count, term } = this.divide(wholeOf(document));
      for (let i = 0; i < count; i++) counts[term[i]]++;
    }
  }
}
