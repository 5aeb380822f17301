import { isDeepStrictEqual } from 'node:util';
import type { DocumentSet } from '../../contract/documents';
import type { Extracting } from '../../contract/extraction';
import type { JobOptions } from '../../contract/jobs';
import type { KeyphraseRun } from '../../contract/keyphrases';
import { InputError } from '../../core/errors';
import { bestPhrases, isAbsent } from '../../core/keyphrases/best-phrases';
import { anyMethod } from '../../core/keyphrases/methods';
import type { StoredPhrase, StoredRun } from '../../project/keyphrase-runs';
import type { Project } from '../../project/project';
import { study, type Services } from '../services';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { counted, formatNumber } from '../wording';
import { blockedKeys } from './keys';
import { openSet, textOf, weigherOf } from './open-set';

/** A part ends at either limit, so that the document in view never waits long for the thread. */
const PART = { documents: 500, milliseconds: 200 };
/** Kept beyond k, to take the place of phrases that are blocked later. */
const SPARE = 10;

/** The corpus is kept by its id, which outlasts a renaming. */
export interface RunHeading extends Omit<KeyphraseRun, 'id' | 'set'> {
  narrowing: Omit<DocumentSet, 'corpus'>;
  using: Extracting;
}

interface Part {
  results: { document: number; phrases: StoredPhrase[] }[];
  total: number;
  notes: string[];
  edition: string;
}

export function summariseRun({ id, corpusName, heading }: StoredRun<RunHeading>): KeyphraseRun {
  const { narrowing, foundBy, k, documents, at, notes } = heading;
  return { id, set: { corpus: corpusName, ...narrowing }, foundBy, k, documents, at, notes };
}

export async function keyphrasePart(
  { set, using, k, from }: Parsed<'keyphrases.run'> & { from: number },
  task: TaskContext,
): Promise<Part> {
  const { project } = task;
  const open = await openSet(task, set);
  const { weigh, atOnce, notes } = weigherOf(task, open, using);
  const blocked = blockedKeys(project);
  const end = performance.now() + PART.milliseconds;
  const results: Part['results'] = [];
  const waiting = project.documents.briefs(open.numbers.slice(from, from + PART.documents));
  const progress = task.stage('Finding keyphrases');
  while (waiting.length > 0) {
    const briefs = waiting.splice(0, atOnce);
    const texts = briefs.map((brief) => textOf(project, open, brief));
    const weights = await weigh(texts, task, () => progress((from + results.length) / open.numbers.length));
    briefs.forEach(({ number, language }, i) => {
      const best = bestPhrases(texts[i], weights[i], k + SPARE, open.collection.lexicon, blocked(language));
      const phrases = best.map(({ phrase, term, score }): StoredPhrase => {
        const stored = [phrase.key, term, Number(score.toPrecision(5))] as const;
        return isAbsent({ phrase, score }) ? [...stored, true] : [...stored];
      });
      results.push({ document: number, phrases });
    });
    if (performance.now() > end) break;
  }
  return { results, total: open.numbers.length, notes, edition: open.edition };
}

function nameOf({ models }: Project, using: Extracting): string {
  if ('model' in using) return `Model “${models.heading(using.model).name}”`;
  const options = Object.entries(using.options).map(([name, value]) => `${name} ${String(value)}`);
  const { id, name, technicalName } = anyMethod(using.method);
  return (id === 'auto' ? name : technicalName) + (options.length > 0 ? ` (${options.join(', ')})` : '');
}

export async function runKeyphrases(
  input: Parsed<'keyphrases.run'>,
  services: Services,
  job: JobOptions,
): Promise<KeyphraseRun> {
  const { project } = services;
  const { keyphraseRuns: runs } = project;
  const { using, k } = input;
  const { corpus: name, ...narrowing } = input.set;
  const [corpus, foundBy] = [project.corpora.named(name).id, nameOf(project, using)];
  runs.deleteUnfinished();
  const id = runs.start(corpus);
  try {
    let first: Part | undefined;
    for (let from = 0; !first || from < first.total;) {
      const part = await study(services, 'keyphrasePart', { ...input, from }, job);
      first ??= part;
      if (part.edition !== first.edition)
        throw new InputError('The documents changed while their keyphrases were being found. Start again.');
      project.transaction(() =>
        part.results.forEach(({ document, phrases }) => runs.add(id, document, phrases)),
      );
      from += part.results.length;
      const detail = `${formatNumber(from)} of ${counted(part.total, 'document')}`;
      job.onProgress?.({ stage: 'Finding keyphrases', done: from / part.total, detail });
    }
    const { total: documents, notes } = first;
    const heading: RunHeading = {
      narrowing,
      using,
      k,
      foundBy,
      documents,
      notes,
      at: new Date().toISOString(),
    };
    const settingsOf = (of: RunHeading): unknown => [
      of.narrowing.where,
      of.narrowing.search || '',
      of.narrowing.batch,
      of.using,
      of.k,
    ];
    project.transaction(() => {
      for (const old of runs.all<RunHeading>())
        if (old.corpus === corpus && isDeepStrictEqual(settingsOf(old.heading), settingsOf(heading)))
          runs.delete(old.id);
      runs.publish(id, heading);
    });
    return summariseRun(runs.get(id));
  } finally {
    runs.deleteUnfinished();
  }
}
