import type { Exclusion } from '../../contract/concept-usage';
import type { IndexingOutputs, SuggestedSubject, Suggesting } from '../../contract/indexing';
import { InputError } from '../../core/errors';
import type { SubjectDocument } from '../../core/indexing/method';
import type { Progress } from '../../core/progress';
import type { Catalogue } from '../../core/vocabulary/browse/catalogue';
import { RDF } from '../../core/vocabulary/namespaces';
import type { DocumentBrief } from '../../project/documents';
import { someDocumentsOf } from '../corpora/document-sets';
import { changesFor } from '../models/vocabulary-changes';
import { newCounter, shareIfWorthIt, type Turns } from '../sharing';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { catalogueOf } from '../vocabulary/catalogues';
import { openVocabulary } from '../vocabulary/open-vocabulary';
import { languageMismatch } from './language-mismatch';
import { readForSubjects } from './meaning';
import { readTitled } from './setting';
import { comparersOf, suggesterFor, type OpenSuggester } from './suggesters';

/** A helper must first open the vocabulary and the model. */
const WORTH_SHARING_MS = 3000;
const MANY_WORDS = 500_000;
/** Over all threads, each of which holds its own copy of the vocabulary. They share one heap in the app. */
const MOST_TRIPLES_HELD = 4_000_000;

interface SuggestingJob extends Turns {
  suggesting: Suggesting;
  exclusions: Exclusion[];
  k: number;
  briefs: DocumentBrief[];
  /** Where these lie among the set's documents, for the progress. */
  whole: { before: number; total: number };
}

/** By place among the job's documents. */
type Suggested = Map<number, SuggestedSubject[]>;

export async function suggestSubjects(
  { set, k, exclude, after, limit, ...suggesting }: Parsed<'indexing.suggest'>,
  task: TaskContext,
): Promise<IndexingOutputs['indexing.suggest']> {
  const { project } = task;
  const openedAt = performance.now();
  const all = someDocumentsOf(project, set, 'target');
  const left = all.filter((number) => number > after);
  const briefs = project.documents.briefs(left.slice(0, limit));
  const isLarge = briefs.reduce((sum, { words }) => sum + words, 0) > MANY_WORDS;
  const copies = Math.floor(MOST_TRIPLES_HELD / project.graphs.triplesWritten(suggesting.vocabulary));
  const pace = { openedAt, worthSharingMs: WORTH_SHARING_MS, isLarge, mostHelpers: Math.max(0, copies - 1) };
  const exclusions = exclude.map((uri) =>
    exclusionOf(catalogueOf(task, openVocabulary(task, suggesting.vocabulary)), uri),
  );
  const whole = { before: all.length - left.length, total: all.length };
  const job = { suggesting, exclusions, k, briefs, whole, next: newCounter() };
  const comparers = comparersOf(task, suggesting);
  // An embedding model is the slow part, and has the cores already.
  const found = briefs.some(({ language }) => comparers(language))
    ? await suggestByMeaning(job, task)
    : await shareIfWorthIt(task, 'suggestInTurns', job, pace, (afterEach) =>
        suggestInTurns(job, task, afterEach),
      );
  const documents = briefs.map(({ number, id }, i) => ({ number, id, subjects: found.get(i) ?? [] }));
  return {
    documents,
    notes: whole.before === 0 ? notesOn(task, suggesting, all) : [],
    more: briefs.length < left.length ? left[briefs.length - 1] : null,
  };
}

export function suggestInTurns(job: SuggestingJob, task: TaskContext, afterEach?: Progress): Suggested {
  const { briefs, next, k, whole } = job;
  const found: Suggested = new Map();
  if (Atomics.load(next, 0) >= briefs.length) return found;
  const open = suggesterFor(task, job.suggesting, job.exclusions);
  const progress = task.stage('Suggesting subjects');
  for (let i = Atomics.add(next, 0, 1); i < briefs.length; i = Atomics.add(next, 0, 1)) {
    progress((whole.before + i) / whole.total);
    found.set(i, bestFor(open, readTitled(task.project, [briefs[i]])[0], k));
    afterEach?.((i + 1) / briefs.length);
  }
  return found;
}

async function suggestByMeaning(
  { suggesting, exclusions, briefs, k, whole }: SuggestingJob,
  task: TaskContext,
): Promise<Suggested> {
  const found: Suggested = new Map();
  const open = suggesterFor(task, suggesting, exclusions);
  const progress = task.stage('Suggesting subjects');
  for await (const [i, document] of readForSubjects(task, open, briefs)) {
    progress((whole.before + i) / whole.total);
    found.set(i, bestFor(open, document, k));
  }
  return found;
}

const bestFor = (
  { suggest, setting }: OpenSuggester,
  document: SubjectDocument,
  k: number,
): SuggestedSubject[] =>
  suggest(document)
    .slice(0, k)
    .map(({ uri, score }) => ({
      uri,
      label: setting.subjects.thesaurus.name(uri, document.language),
      score,
    }));

function notesOn(task: TaskContext, { vocabulary, model }: Suggesting, numbers: number[]): string[] {
  const changes = model === null ? null : changesFor(task, task.project.models.heading(model));
  return [
    languageMismatch(task, vocabulary, task.project.documents.languages(numbers))?.message,
    changes &&
      `The vocabulary has changed since the model was trained: ${changes}. Train it again to catch up.`,
  ].flatMap((note) => note ?? []);
}

function exclusionOf({ entries, thesaurus }: Catalogue, written: string): Exclusion {
  const uri = written.trim().replace(/^<(.*)>$/, '$1');
  const kind = entries.get(uri)?.kind;
  if (kind) return { by: kind, uri };
  if (thesaurus.graph.subjects(RDF.type, uri).length > 0) return { by: 'type', uri };
  throw new InputError(
    `“${uri}” cannot be excluded: it is not the URI of a concept, scheme, collection or type in the vocabulary.`,
  );
}
