import type { Highlight } from '../../contract/documents';
import type {
  DocumentPhrases,
  KeyphraseOutputs,
  PastedPhrases,
  RankedPhrase,
} from '../../contract/keyphrases';
import { InputError } from '../../core/errors';
import { bestPhrases, type Keyphrase } from '../../core/keyphrases/best-phrases';
import { occurrencesOf } from '../../core/keyphrases/occurrences';
import type { Phrase } from '../../core/keyphrases/phrases';
import { Analyser } from '../../core/text/analyse';
import { fullText, startOfText } from '../../core/text/analysis';
import { detectMainLanguage } from '../../core/text/detect-language';
import { languageTag } from '../../core/text/language-tags';
import { Lexicon } from '../../core/text/lexicon';
import { collectionOf } from '../extraction/collections';
import { weigherFor } from '../extraction/weighers';
import { highlightAt, locate } from '../selection/locate';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { standingsOf } from './corrections';
import { blockedKeys } from './keys';
import { openSet, textOf, weigherOf } from './open-set';

/** For each phrase. More would slow the reader, and help nobody. */
const MOST_HIGHLIGHTS = 500;
/** A first line with an empty one below it. */
const TITLE = /^\s*(\S.{0,250})\r?\n[ \t]*\r?\n\s*(?=\S)/;

type Placed = Parameters<typeof highlightAt>[0];

const highlightsOf = (document: Placed, { starts, ends }: Phrase): Highlight[] =>
  starts.slice(0, MOST_HIGHLIGHTS).map((from, i) => highlightAt(document, from, ends[i]));

const ranked = (document: Placed, best: Keyphrase[]): RankedPhrase[] =>
  best.map(({ phrase, term, score }) => {
    return { key: phrase.key, term, score, highlights: highlightsOf(document, phrase) };
  });

export async function prepareKeyphrases(
  { set, using }: Parsed<'keyphrases.prepare'>,
  task: TaskContext,
): Promise<KeyphraseOutputs['keyphrases.prepare']> {
  const open = await openSet(task, set);
  return { notes: [...new Set(using.flatMap((each) => weigherOf(task, open, each).notes))] };
}

export async function findKeyphrases(
  { set, document: number, using, k }: Parsed<'keyphrases.find'>,
  task: TaskContext,
): Promise<DocumentPhrases> {
  const { project } = task;
  const open = await openSet(task, set);
  if (!project.documents.heading(number)) throw new InputError('That document is no longer in the project.');
  const document = locate(project, number);
  const text = textOf(project, open, document);
  const blocked = blockedKeys(project)(document.language);
  const progress = task.stage('Finding keyphrases');
  const lists: RankedPhrase[][] = [];
  for (const each of using) {
    const weighing = (done: number): void => progress((lists.length + done) / using.length);
    weighing(0);
    const [weighted] = await weigherOf(task, open, each).weigh([text], task, weighing);
    lists.push(ranked(document, bestPhrases(text, weighted, k, open.collection.lexicon, blocked)));
  }
  const standings = standingsOf(document);
  const terms = standings.map(({ term }) => term);
  const own = occurrencesOf(terms, text, open.collection).map((phrase, i) => {
    return { ...standings[i], highlights: highlightsOf(document, phrase) };
  });
  return { document: number, lists, own };
}

/** The text gets a lexicon of its own, and its vectors are not cached, so nothing of it stays in the project. */
export async function tryKeyphrases(
  input: Parsed<'keyphrases.try'>,
  task: TaskContext,
): Promise<PastedPhrases> {
  const [heading = '', title = ''] = TITLE.exec(input.text) ?? [];
  const body = input.text.slice(heading.length);
  const language = languageTag(input.language ?? (await detectMainLanguage([input.text])) ?? 'en');
  if (!language) throw new InputError(`“${input.language}” is not a language.`);
  const lexicon = new Lexicon();
  const { starts, ends, ...analysis } = new Analyser(lexicon).analyse(fullText(title, body), language);
  const titleEnd = starts.filter((start) => start < startOfText(title)).length;
  const document = { ...analysis, language, titleEnd };
  const collection = await collectionOf([document], lexicon);
  const { weigh, notes } = weigherFor(task, input.using, collection);
  const text = collection.textOf(document);
  const ask: TaskContext['ask'] = (name, work) => task.ask(name, { ...work, keep: false });
  const [weighted] = await weigh([text], { ask }, task.stage('Finding keyphrases'));
  const best = bestPhrases(text, weighted, input.k, lexicon, blockedKeys(task.project)(language));
  return { title, text: body, language, phrases: ranked({ title, starts, ends }, best), notes };
}
