import type { Progress } from '../progress';
import { compareCodePoints } from '../text/characters';
import type { LabelMatch } from '../text/label-matcher';
import type { LexiconPage } from '../text/lexicon';
import { wordOf } from '../text/token';
import { blankBoilerplate } from './boilerplate';
import { rejoinKnownWords } from './broken-words';
import type { CorpusDocument, Span } from './corpus-document';
import { matchInAnyLanguage } from './matchers';
import { Occurrences } from './occurrences';
import { isTerm } from './phrase-quality';
import { gatherPhrases, type Phrase, type PhraseSources } from './phrase-statistics';
import { Segmenter } from './segmenter';
import { keyName } from './term-key';
import { WordKeys } from './word-keys';

/** A phrase left with less than this share of its occurrences was only ever a part of longer ones. */
const LEAST_OWN_SHARE = 0.1;

export interface CandidateRequest {
  lexicon: LexiconPage;
  target: CorpusDocument[];
  /** Without the target's documents. */
  context: CorpusDocument[];
  sources: PhraseSources;
  /** Entries of a supplied list. */
  supplied: string[];
  /** Like `supplied`, but kept however few documents hold them. */
  required: string[];
  minDf: number;
}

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
  keys: WordKeys;
  /** The target's languages, commonest first. */
  languages: string[];
  targetWords: number;
  contextWords: number;
  /** Repeats of boilerplate sentences in the target, which were not counted. */
  repeatedSentences: number;
}

/** Finds the target's candidate terms, and counts them in the target and the context by one rule. */
export function countCandidates(request: CandidateRequest, progress: Progress): Candidates {
  const { lexicon, target, context, sources, minDf } = request;
  const background = [...target, ...context];
  rejoinKnownWords(background, lexicon);
  const blanked = blankBoilerplate(background);
  const keys = new WordKeys(lexicon);
  keys.learnAcronyms(target, context);
  const targetWords = countWords(target);
  const languages = languagesOf(target);

  const automatic = sources.nounPhrases || sources.mined;
  const gathered = automatic
    ? gatherPhrases(target, keys, sources, minDf, (done) => progress(0.1 + 0.35 * done))
    : [];
  const phrases = gathered.filter((phrase) => isTerm(phrase, minDf, targetWords));

  // For now a term's number is its index in `phrases`, or past those, in `labels`.
  const labels = [...request.required, ...request.supplied];
  const size = phrases.length + labels.length;
  const termOfLabel = numberLabels(labels, phrases, keys, languages[0]);
  const labelOfTerm = new Map(labels.map((_, label) => [termOfLabel[label], label] as const).reverse());
  const match = matchInAnyLanguage(labels, lexicon);
  const suppliedIn = (document: CorpusDocument): LabelMatch[] =>
    match(document).map(({ label, from, to }) => ({ label: termOfLabel[label], from, to }));

  const segmenter = new Segmenter(keys, size);
  phrases.forEach((phrase, term) => {
    segmenter.addTerm(term, phrase, phrase.count);
    segmenter.addPath(phrase);
  });
  if (automatic) for (const longForm of keys.longForms) segmenter.addPath(longForm);

  const occurrences = new Occurrences();
  const segmentTarget = (doneBefore: number): void => {
    occurrences.size = 0;
    let current = 0;
    const add = (term: number, from: number, to: number): void => occurrences.add(term, current, from, to);
    for (; current < target.length; current++) {
      progress(doneBefore + (0.12 * current) / target.length);
      segmenter.segment(target[current], suppliedIn(target[current]), add);
    }
  };

  // A trial shows which phrases have no life of their own. Without them, their words go to other terms.
  if (automatic) {
    segmentTarget(0.45);
    const trial = occurrences.tally(size);
    phrases.forEach((phrase, term) => {
      const weak = trial.documents[term] < minDf || trial.counts[term] < LEAST_OWN_SHARE * phrase.count;
      if (weak && phrase.solid === 0 && !labelOfTerm.has(term)) segmenter.removeTerm(phrase);
    });
  }
  segmentTarget(0.57);
  const { counts, documents } = occurrences.tally(size);

  const contextCounts = new Int32Array(size);
  const countInContext = (term: number): void => void contextCounts[term]++;
  context.forEach((document, d) => {
    progress(0.7 + (0.3 * d) / context.length);
    segmenter.segment(document, suppliedIn(document), countInContext);
  });

  const kept: { term: number; order: string; candidate: Candidate }[] = [];
  for (let term = 0; term < size; term++) {
    const index = labelOfTerm.get(term);
    if (documents[term] < (index !== undefined && index < request.required.length ? 1 : minDf)) continue;
    const label = index === undefined ? undefined : labels[index];
    const key = term < phrases.length ? keyName(phrases[term]) : `=${label}`;
    const candidate = {
      key,
      label,
      count: counts[term],
      documents: documents[term],
      contextCount: contextCounts[term],
    };
    kept.push({ term, order: label ?? lemmasOf(phrases[term], lexicon), candidate });
  }
  kept.sort((a, b) => compareCodePoints(a.order, b.order));
  const numbers = new Int32Array(size).fill(-1);
  kept.forEach(({ term }, number) => (numbers[term] = number));
  occurrences.renumber(numbers, kept.length);

  return {
    terms: kept.map(({ candidate }) => candidate),
    occurrences,
    target,
    lexicon,
    keys,
    languages,
    targetWords,
    contextWords: countWords(context),
    repeatedSentences: blanked.subarray(0, target.length).reduce((sum, count) => sum + count, 0),
  };
}

/** A label that names a phrase found in the text is that term; any other is a term of its own. */
function numberLabels(labels: string[], phrases: Phrase[], keys: WordKeys, language: string): number[] {
  if (labels.length === 0 || phrases.length === 0) return labels.map((_, label) => phrases.length + label);
  const found = new Map(phrases.map((phrase, term) => [keyName(phrase), term]));
  return labels.map(
    (text, label) => found.get(keyName(keys.keyOfText(text, language))) ?? phrases.length + label,
  );
}

function lemmasOf({ document, from, to }: Span, lexicon: LexiconPage): string {
  let text = lexicon.lemmas[wordOf(document.tokens[from])];
  for (let i = from + 1; i < to; i++) text += ` ${lexicon.lemmas[wordOf(document.tokens[i])]}`;
  return text;
}

const countWords = (documents: CorpusDocument[]): number =>
  documents.reduce((sum, { tokens }) => sum + tokens.length, 0);

function languagesOf(documents: CorpusDocument[]): string[] {
  const groups = Map.groupBy(documents, ({ language }) => language);
  return [...groups].sort((a, b) => b[1].length - a[1].length).map(([language]) => language);
}
