import {
  MISSED_KINDS,
  WRONG_KINDS,
  type ContenderResult,
  type ErrorKind,
  type ErrorShare,
  type KeyphraseContender,
  type KeyphraseResult,
  type KeyphraseSettings,
  type PartScore,
} from '../../contract/evaluation';
import { estimate, estimateShare } from '../../core/evaluation/bootstrap';
import { mean, measuresAt, ratio, sum } from '../../core/evaluation/measures';
import { sortErrors } from '../../core/evaluation/phrase-errors';
import { lengthInWords, matchersFor, type KeyedPhrase } from '../../core/evaluation/phrase-matching';
import { PhrasePlaces } from '../../core/evaluation/phrase-places';
import { presenceOf } from '../../core/evaluation/presence';
import { readAnalyses, readLexicon } from '../selection/stored-text';
import type { TaskContext } from '../task-context';
import type { Answer, Comparisons } from './comparisons';
import type { KeyphraseDocument } from './keyphrase-plan';
import { scoreContenders, type Answered, type ContenderHeading } from './scoring';

const MOST_EXAMPLES = 30;

interface Input {
  settings: KeyphraseSettings;
  documents: KeyphraseDocument[];
  answered: Answered<string>[];
}

/** What one contender's phrases for one document come to. */
interface Judgement extends ReturnType<typeof sortErrors> {
  lengths: number[];
  rightMultiWord: number;
  /** Null where the document has no such gold. */
  present: { recall: number; f1: number } | null;
  absent: Judgement['present'];
}

const isMultiWord = ({ written }: KeyedPhrase): boolean => lengthInWords(written) > 1;

function judge(phrases: KeyedPhrase[], gold: KeyedPhrase[], places: PhrasePlaces, k: number): Judgement {
  const part = (isPresent: boolean): Judgement['present'] => {
    const [ranked, right] = [phrases, gold].map((list) =>
      list.map(({ key }) => key).filter((key) => places.count(key) > 0 === isPresent),
    );
    return right.length > 0 ? measuresAt({ ranked, gold: new Set(right) }, k) : null;
  };
  const given = phrases.slice(0, k);
  return {
    ...sortErrors(given, gold, places),
    lengths: given.map(({ written }) => lengthInWords(written)),
    rightMultiWord: given.filter(
      (phrase) => isMultiWord(phrase) && gold.some(({ key }) => key === phrase.key),
    ).length,
    present: part(true),
    absent: part(false),
  };
}

function summarise(
  judgements: Judgement[],
  { settings: { seed }, documents }: Input,
): Omit<KeyphraseContender, keyof ContenderResult> {
  const part = (name: 'present' | 'absent'): PartScore => {
    const scored = judgements.flatMap((judgement) => judgement[name] ?? []);
    const of = (measure: 'recall' | 'f1'): PartScore['f1'] =>
      estimate(
        scored.map((one) => one[measure]),
        seed,
      );
    return { documents: scored.length, recall: of('recall'), f1: of('f1') };
  };
  const shareOf = (kind: ErrorKind, wholes: number[]): ErrorShare => {
    const found = judgements.map(({ errors }) => errors.filter((error) => error.kind === kind));
    const counts = found.map(({ length }) => length);
    const examples = found.flatMap((errors, i) => {
      const { number, id, title } = documents[i].brief;
      return errors.slice(0, 1).map(({ phrase, related }) => ({ number, id, title, phrase, related }));
    });
    return {
      kind,
      count: sum(counts),
      share: estimateShare(counts, wholes, seed),
      examples: examples.slice(0, MOST_EXAMPLES),
    };
  };
  const wrong = judgements.map((judgement) => judgement.wrong);
  const missed = judgements.map((judgement) => judgement.missed);
  return {
    rightMultiWord: mean(judgements.map(({ rightMultiWord }) => rightMultiWord)),
    meanLength: mean(judgements.flatMap(({ lengths }) => lengths)),
    present: part('present'),
    absent: part('absent'),
    wrongCount: sum(wrong),
    missedCount: sum(missed),
    errors: [
      ...WRONG_KINDS.map((kind) => shareOf(kind, wrong)),
      ...MISSED_KINDS.map((kind) => shareOf(kind, missed)),
    ],
  };
}

export function scoreKeyphrases(
  input: Input,
  task: TaskContext,
): { scores: Omit<KeyphraseResult, 'kind' | 'settings' | 'warnings' | 'notes'>; comparisons: Comparisons } {
  const { settings, documents } = input;
  const { k, seed } = settings;
  const matcherFor = matchersFor(settings.matching);
  const matchers = documents.map(({ brief }) => matcherFor(brief.language));
  const golds = documents.map(({ gold, areStems }, i) => matchers[i].read(gold, areStems));
  const keyed = (answers: string[][]): (KeyedPhrase & Answer)[][] =>
    answers.map((phrases, i) =>
      matchers[i].read(phrases).map((phrase) => ({ ...phrase, answer: phrase.key })),
    );
  const answered = input.answered.map(({ heading, answers, learning }) => ({
    heading,
    answers: keyed(answers),
    learning: learning.map((step) => ({ ...step, answers: keyed(step.answers) })),
  }));

  const { texts } = readLexicon(task.project);
  const progress = task.stage('Sorting the errors');
  const judged = documents.map(({ brief }, i) => {
    progress(i / documents.length);
    const places = new PhrasePlaces(readAnalyses(task.project, [brief.number])[0].tokens, texts, matchers[i]);
    return {
      gold: golds[i].length,
      present: golds[i].filter(({ key }) => places.count(key) > 0).length,
      by: new Map(answered.map(({ heading, answers }) => [heading, judge(answers[i], golds[i], places, k)])),
    };
  });
  const judgementsOf = (heading: ContenderHeading): Judgement[] =>
    judged.flatMap(({ by }) => by.get(heading) ?? []);

  const allGold = golds.flat();
  const phrases = [...allGold, ...answered.flatMap(({ answers }) => answers.flat())];
  const labels = new Map(phrases.toReversed().map(({ key, written }) => [key, written]));
  const scoring = {
    documents: documents.map(({ brief }, i) => ({
      ...brief,
      gold: golds[i].map(({ key }) => key),
      written: golds[i].map(({ written }) => written),
    })),
    k,
    seed,
    labelOf: (key: string): string => labels.get(key) ?? key,
  };
  const { scores, comparisons } = scoreContenders(
    answered,
    scoring,
    ({ heading }) => summarise(judgementsOf(heading), input),
    task.stage('Scoring'),
  );
  return {
    scores: {
      ...scores,
      presence: presenceOf(judged, k),
      goldLength: mean(allGold.map(({ written }) => lengthInWords(written))),
      goldMultiWord: ratio(allGold.filter(isMultiWord).length, documents.length),
    },
    comparisons,
  };
}
