import type { ExtractionOutputs, ScoredTerm } from '../../contract/extraction';
import { bestPhrases, isAbsent } from '../../core/keyphrases/best-phrases';
import type { Progress } from '../../core/progress';
import type { DocumentBrief } from '../../project/documents';
import { someDocumentsOf } from '../corpora/document-sets';
import { blockedTerms } from '../curation/stop-list';
import { newCounter, shareIfWorthIt, type Turns } from '../sharing';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { readCollection } from './collections';
import { weigherFor, type OpenWeigher } from './weighers';

/** A helper must first read the collection and the model. */
const WORTH_SHARING_MS = 1500;

interface ExtractingJob extends Turns, Omit<Parsed<'extraction.run'>, 'set'> {
  briefs: DocumentBrief[];
}

/** By place among the job's documents. */
type Extracted = Map<number, ScoredTerm[]>;

interface Extractor extends Omit<OpenWeigher, 'weigh'> {
  extract(briefs: DocumentBrief[], progress: Progress): Promise<ScoredTerm[][]>;
}

export async function extractKeyphrases(
  { set, ...settings }: Parsed<'extraction.run'>,
  task: TaskContext,
): Promise<ExtractionOutputs['extraction.run']> {
  const { project } = task;
  const pace = { openedAt: performance.now(), worthSharingMs: WORTH_SHARING_MS };
  const briefs = project.documents.briefs(someDocumentsOf(project, set, 'target'));
  const job = { ...settings, blocked: blockedTerms(project, settings), briefs, next: newCounter() };
  const extractor = await extractorFor(job, task);
  const found = await shareIfWorthIt(task, 'extractInTurns', job, pace, (afterEach) =>
    takeTurns(job, extractor, task, afterEach),
  );
  const documents = briefs.map(({ number, id }, i) => ({ number, id, keywords: found.get(i) ?? [] }));
  return { documents, notes: extractor.notes };
}

export async function extractInTurns(job: ExtractingJob, task: TaskContext): Promise<Extracted> {
  if (Atomics.load(job.next, 0) >= job.briefs.length) return new Map();
  return takeTurns(job, await extractorFor(job, task), task);
}

async function extractorFor(
  { briefs, using, k, blocked }: ExtractingJob,
  task: TaskContext,
): Promise<Extractor> {
  const { collection, documentOf } = await readCollection(task.project, briefs);
  const { weigh, ...weigher } = weigherFor(task, using, collection);
  const languages = [...new Set(briefs.map(({ language }) => language))];
  const keys = new Set(
    languages.flatMap((language) => blocked.map((term) => collection.keyOf(term, language))),
  );
  return {
    ...weigher,
    async extract(some, progress) {
      const texts = some.map((brief) => collection.textOf(documentOf(brief)));
      return (await weigh(texts, task, progress)).map((weights, i) => {
        const best = bestPhrases(texts[i], weights, k, collection.lexicon, keys.size > 0 ? keys : undefined);
        return best.map((each) => ({
          term: each.term,
          score: each.score,
          ...(isAbsent(each) && { absent: true }),
        }));
      });
    },
  };
}

async function takeTurns(
  { briefs, next }: ExtractingJob,
  { extract, atOnce }: Extractor,
  task: TaskContext,
  afterEach?: Progress,
): Promise<Extracted> {
  const found: Extracted = new Map();
  const progress = task.stage('Finding keyphrases');
  for (let i = Atomics.add(next, 0, atOnce); i < briefs.length; i = Atomics.add(next, 0, atOnce)) {
    progress(i / briefs.length);
    const some = briefs.slice(i, i + atOnce);
    const lists = await extract(some, (done) => progress((i + done * some.length) / briefs.length));
    lists.forEach((list, j) => found.set(i + j, list));
    afterEach?.((i + some.length) / briefs.length);
  }
  return found;
}
