import type { JobOptions } from '../../contract/jobs';
import type { StoredSuggestion } from '../../project/assignments';
import { readForSubjects } from '../indexing/meaning';
import { suggesterFor } from '../indexing/suggesters';
import type { Services } from '../services';
import type { TaskContext } from '../task-context';
import { counted, formatNumber } from '../wording';

/** For each document and vocabulary: about as many as a person will look through. */
const SUGGESTIONS = 10;
/** A part ends at either limit, so that the desk soon has something and each transaction is short. */
const PART = { documents: 250, milliseconds: 400 };

interface Suggested {
  document: number;
  lists: { vocabulary: number; suggestions: StoredSuggestion[] }[];
}

export async function suggestPart(
  { batch, from }: { batch: number; from: number },
  task: TaskContext,
): Promise<Suggested[]> {
  const { project } = task;
  const briefs = project.documents.briefs(project.batches.nextWaiting(batch, from, PART.documents));
  const suggesters = project.batches.vocabularies(batch).map((used) => {
    const open = suggesterFor(task, used);
    return { ...used, ...open, documents: readForSubjects(task, open, briefs) };
  });
  const [at, end] = [new Date().toISOString(), performance.now() + PART.milliseconds];
  const part: Suggested[] = [];
  for (const brief of briefs) {
    const lists: Suggested['lists'] = [];
    for (const { vocabulary, suggest, name: suggestedBy, documents } of suggesters) {
      const [, document] = (await documents.next()).value;
      const best = suggest(document).slice(0, SUGGESTIONS);
      lists.push({
        vocabulary,
        suggestions: best.map(({ uri, score }) => ({ concept: uri, score, suggestedBy, at })),
      });
    }
    part.push({ document: brief.number, lists });
    if (performance.now() > end) break;
  }
  return part;
}

export async function runBatch(
  { project, pool, analyses }: Services,
  batch: number,
  job: JobOptions,
): Promise<void> {
  const { batches, assignments } = project;
  const basis = (): string => JSON.stringify([batches.vocabularies(batch), project.corpora.revision().edits]);
  batches.get(batch);
  const total = batches.queue(batch).waiting.filter(Boolean).length;
  let started: { basis: string; current: number | null } | undefined;
  let from = 0;
  for (let done = 0; ;) {
    await analyses.bringUpToDate(job);
    const detail = `${formatNumber(done)} of ${counted(total, 'document')}`;
    job.onProgress?.({ stage: 'Suggesting subjects', done: done / (total || 1), detail });
    const before = basis();
    // They are wanted first at the desk. While that stays, each part goes on from the last, and rereads none of the queue.
    const { current } = batches.get(batch);
    if (started?.basis !== before || started.current !== current) {
      started = { basis: before, current };
      from = current ?? 0;
    }
    // The first part may have a vocabulary's labels to embed.
    const part = await pool.run(
      'suggestPart',
      { batch, from },
      { signal: job.signal, onProgress: done === 0 ? job.onProgress : undefined },
    );
    // A text or a model that changed meanwhile makes the part out of date.
    if (basis() !== before) continue;
    if (part.length === 0) return;
    project.transaction(() => {
      for (const { document, lists } of part) {
        for (const { vocabulary, suggestions } of lists)
          assignments.replaceSuggestions(vocabulary, document, suggestions);
        batches.setWaiting(batch, document, false);
      }
    });
    done += part.length;
    from = part[part.length - 1].document;
  }
}
