import type { Highlight } from '../../contract/documents';
import type { PassagePage } from '../../contract/selection';
import { inTurns } from '../selection/evidence';
import { highlightAt, locate, passageAt, type Located } from '../selection/locate';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { findMentions, type Mentions } from './find-mentions';

const NONE: Mentions = { document: [], from: [], to: [] };

export async function fingerprintPassages(
  { basis, set, key, offset, limit }: Parsed<'fingerprints.passages'>,
  task: TaskContext,
): Promise<PassagePage> {
  const { document, from, to } = (await findMentions(basis, set, task)).byKey.get(key) ?? NONE;
  const shown = inTurns([...document.keys()], document).slice(offset, offset + limit);
  const documents = new Map<number, Located>();
  const rows = shown.map((i) => {
    const located = documents.get(document[i]) ?? locate(task.project, document[i]);
    documents.set(document[i], located);
    return passageAt(located, from[i], to[i]);
  });
  return { total: document.length, rows };
}

export async function fingerprintHighlights(
  { basis, set, key, document: number }: Parsed<'fingerprints.highlights'>,
  task: TaskContext,
): Promise<Highlight[]> {
  const { document, from, to } = (await findMentions(basis, set, task)).byKey.get(key) ?? NONE;
  const located = locate(task.project, number);
  return document.flatMap((other, i) => (other === number ? highlightAt(located, from[i], to[i]) : []));
}
