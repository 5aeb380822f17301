import type { LexiconPage } from '../text/lexicon';
import type { AcronymSenses } from './acronym-senses';
import type { CorpusDocument } from './corpus-document';
import type { Occurrences } from './occurrences';

export interface Candidate {
  /** Unique, and the same in every count of one target. */
  key: string;
  /** The entry as it was supplied, if it was. */
  label: string | undefined;
  count: number;
  documents: number;
  contextCount: number;
}

export interface Candidates {
  /** In order of code point. */
  terms: Candidate[];
  occurrences: Occurrences;
  target: CorpusDocument[];
  lexicon: LexiconPage;
  senses: AcronymSenses;
  /** The target's languages, commonest first. */
  languages: string[];
  /** The commonest, if the context has documents. */
  contextLanguage: string | undefined;
  targetWords: number;
  contextWords: number;
  /** Repeats of boilerplate sentences in the target, which were not counted. */
  repeatedSentences: number;
}
