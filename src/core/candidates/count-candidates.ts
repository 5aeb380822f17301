import type { Progress } from '../progress';
import { unpackAnalysis } from '../text/analysis';
import { compareCodePoints } from '../text/characters';
import type { LexiconPage } from '../text/lexicon';
import { wordOf } from '../text/token';
import { AcronymSenses } from './acronym-senses';
import { findRepeats } from './boilerplate';
import { findKnownWords } from './broken-words';
import type { Candidate, Candidates } from './candidates';
import { countWords, wholeOf, type CorpusDocument, type Span } from './corpus-document';
import { Counter, mend, type CountingPlan } from './counting-plan';
import { Occurrences } from './occurrences';
import type { Phrase } from './phrase';
import { findTerms } from './phrase-quality';
import { PhraseStatistics, type PhraseSources } from './phrase-statistics';
import { bareWordings } from './qualifiers';
import { worthOfCount } from './segmenter';
import { survey, type Survey } from './survey';
import { keyName } from './term-key';
import { NO_TERM, TermTable } from './term-table';
import { findWeakPhrases, withdraw } from './withdrawal';

/** The context, which is read in parts, twice, and never held. Other threads may do the reading. */
export interface ContextParts {
  surveys(): Promise<Survey[]>;
  /** Starts counting, and returns a function that finishes it and gives each term's count. */
  count(plan: CountingPlan): (progress: Progress) => Promise<Int32Array>;
}

export interface CandidateRequest {
  lexicon: LexiconPage;
  target: CorpusDocument[];
  /** Without the target's documents. */
  context: ContextParts;
  sources: PhraseSources;
  /** Entries of a supplied list. */
  supplied: string[];
  /** Like `supplied`, but kept however few documents hold them. */
  required: string[];
  minDf: number;
}

/** Finds the target's candidate terms, and counts them in the target and the context. */
export async function countCandidates(request: CandidateRequest, progress: Progress): Promise<Candidates> {
  const { lexicon, target, sources, minDf } = request;
  const between =
    (start: number, end: number): Progress =>
    (done) =>
      progress(start + (end - start) * done);
  const senses = new AcronymSenses(lexicon);
  const targetWords = countWords(target);
  const languages = commonestFirst(target.map(({ language }) => language));

  const surveys = [survey(target), ...(await request.context.surveys())];
  const knownWords = surveys.some(({ hasBrokenWords }) => hasBrokenWords)
    ? findKnownWords(target, lexicon)
    : new Uint8Array(0);
  const [targetRepeats, ...repeats] = findRepeats(surveys.map(({ sentences }) => sentences));
  mend(target, knownWords, targetRepeats);

  let phrases: Phrase[] = [];
  let longForms: Span[] = [];
  if (sources.nounPhrases || sources.mined) {
    const glossaries = surveys
      .slice(1)
      .map(({ glossary }) => ({ ...unpackAnalysis(glossary), language: '' }));
    longForms = senses.learn(target, glossaries);
    const statistics = new PhraseStatistics(senses.keys, sources);
    statistics.gather(target, minDf, between(0.1, 0.6));
    phrases = findTerms(statistics, lexicon, minDf, targetWords);
  }

  // Until they are sorted, a term's number is its index in `phrases` or, past those, in `labels`.
  const labels = [...request.required, ...request.supplied];
  const bare = bareWordings(request.supplied);
  const wordings = labels.map((label) => bare.get(label) ?? label);
  const termOfLabel = numberLabels(wordings, phrases, senses, languages[0]);
  const labelOfTerm = new Map(termOfLabel.map((term, label) => [term, label] as const).reverse());
  const worth = new Uint16Array(phrases.length + labels.length).fill(worthOfCount(1));
  phrases.forEach(({ count }, term) => (worth[term] = worthOfCount(count)));
  const terms = TermTable.of(phrases, longForms, senses.keys);
  senses.keys.enter(undefined);
  const keys = { table: senses.keys.table.slice(), nextSpelling: senses.keys.nextSpelling };
  const plan = { keys, terms: terms.data, worth, labels: wordings, termOfLabel, knownWords, repeats };
  const finishContext = request.context.count(plan);

  const found = new Occurrences(targetWords / 2);
  const counter = new Counter(plan, lexicon, senses.keys);
  target.forEach((document, d) => {
    progress(0.6 + (0.2 * d) / target.length);
    found.addAll(d, counter.divide(wholeOf(document)));
  });
  const contextCounts = await finishContext(between(0.8, 1));

  const weak = findWeakPhrases(phrases, found, worth.length, minDf).map((isWeak, term) =>
    labelOfTerm.has(term) ? 0 : isWeak,
  );
  for (const [term, phrase] of phrases.entries()) if (weak[term]) terms.setTerm(phrase, NO_TERM);
  const withoutWeak = new Counter({ ...plan, terms: terms.data }, lexicon, senses.keys);
  const occurrences = withdraw(weak, withoutWeak, { phrases, target, found, contextCounts });

  const { counts, documents } = occurrences.tally(worth.length);
  const kept: { term: number; order: string; candidate: Candidate }[] = [];
  for (let term = 0; term < worth.length; term++) {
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
  const numbers = new Int32Array(worth.length).fill(-1);
  kept.forEach(({ term }, number) => (numbers[term] = number));
  occurrences.renumber(numbers, kept.length);

  return {
    terms: kept.map(({ candidate }) => candidate),
    occurrences,
    target,
    lexicon,
    senses,
    languages,
    contextLanguage: commonestFirst(surveys.slice(1).flatMap((part) => part.languages)).at(0),
    targetWords,
    contextWords: surveys.slice(1).reduce((sum, { words }) => sum + words, 0),
    repeatedSentences: targetRepeats.values().reduce((sum, { length }) => sum + length, 0),
  };
}

/** A label that names a phrase found in the text is that term; any other is a term of its own. */
function numberLabels(
  labels: string[],
  phrases: Phrase[],
  senses: AcronymSenses,
  language: string,
): number[] {
  if (labels.length === 0 || phrases.length === 0) return labels.map((_, label) => phrases.length + label);
  const found = new Map(phrases.map((phrase, term) => [keyName(phrase), term]));
  return labels.map(
    (text, label) => found.get(keyName(senses.keyOfText(text, language))) ?? phrases.length + label,
  );
}

function lemmasOf({ document, from, to }: Span, lexicon: LexiconPage): string {
  let text = lexicon.lemmas[wordOf(document.tokens[from])];
  for (let i = from + 1; i < to; i++) text += ` ${lexicon.lemmas[wordOf(document.tokens[i])]}`;
  return text;
}

function commonestFirst(languages: string[]): string[] {
  return [...Map.groupBy(languages, String)]
    .sort((a, b) => b[1].length - a[1].length)
    .map(([language]) => language);
}
