import { hash } from 'node:crypto';
import type { DocumentSet } from '../../contract/documents';
import type { Extracting } from '../../contract/extraction';
import type { ModelDescription } from '../../contract/models';
import type { Text } from '../../core/keyphrases/phrases';
import type { DocumentBrief } from '../../project/documents';
import type { Project } from '../../project/project';
import { someDocumentsOf } from '../corpora/document-sets';
import { readCollection, type StoredCollection } from '../extraction/collections';
import { weigherFor, type OpenWeigher } from '../extraction/weighers';
import { readTitled } from '../indexing/setting';
import { readLexicon } from '../selection/stored-text';
import type { TaskContext } from '../task-context';

/** Enough for a full comparison, a run and some changes of mind. */
const MOST_WEIGHERS = 10;
/** One for the document in view, and one for a run over another set. */
const MOST_SETS = 2;

export interface OpenSet extends Pick<StoredCollection, 'collection' | 'sample'> {
  /** The same for the same documents with the same texts. */
  edition: string;
  numbers: number[];
  weighers: Map<string, OpenWeigher>;
}

/** Latest first. `texts` stands for all texts of the project, and `asked` for the set and all else in it. */
let kept: { texts: string; asked: string; open: OpenSet }[] = [];

/** Kept for as long as the set has the same documents with the same texts, so a correction costs nothing. */
export async function openSet({ project }: TaskContext, set: DocumentSet): Promise<OpenSet> {
  const { settings, corpora } = project;
  const edits = [settings.get('text-edits'), settings.get('past-edits')];
  const texts = [readLexicon(project).size, ...edits].join();
  const asked = JSON.stringify([set, corpora.revision()]);
  kept = kept.filter((entry) => entry.texts === texts);
  let open = kept.find((entry) => entry.asked === asked)?.open;
  if (!open) {
    const numbers = someDocumentsOf(project, set, 'target');
    const edition = hash('sha1', JSON.stringify([edits, numbers]));
    open = kept.find((entry) => entry.open.edition === edition)?.open;
    if (!open) {
      const { collection, sample } = await readCollection(project, project.documents.briefs(numbers));
      open = { collection, sample, edition, numbers, weighers: new Map() };
    }
  }
  kept = [{ texts, asked, open }, ...kept.filter((entry) => entry.open !== open)].slice(0, MOST_SETS);
  return open;
}

export const textOf = (project: Project, { collection, sample }: OpenSet, brief: DocumentBrief): Text =>
  collection.textOf(sample.get(brief.number) ?? readTitled(project, [brief])[0]);

export function weigherOf(
  task: TaskContext,
  { collection, weighers }: OpenSet,
  using: Extracting,
): OpenWeigher {
  // Retraining keeps a model's id.
  const model = 'model' in using && task.project.models.heading<ModelDescription>(using.model).description;
  const key = JSON.stringify([using, model]);
  const weigher = weighers.get(key) ?? weigherFor(task, using, collection);
  weighers.delete(key);
  weighers.set(key, weigher);
  if (weighers.size > MOST_WEIGHERS) weighers.delete([...weighers.keys()][0]);
  return weigher;
}
