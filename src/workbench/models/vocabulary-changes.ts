import { crc32 } from 'node:zlib';
import type { ModelDescription, ModelOutputs, TrainingSet } from '../../contract/models';
import { heirsOf } from '../../core/indexing/subjects';
import type { Catalogue } from '../../core/vocabulary/browse/catalogue';
import type { Term } from '../../core/vocabulary/terms';
import type { ModelHeading } from '../../project/models';
import type { TaskContext } from '../task-context';
import { catalogueOf } from '../vocabulary/catalogues';
import { openVocabulary } from '../vocabulary/open-vocabulary';
import { counted, formatNumber } from '../wording';

/** Each current concept, with a checksum of its labels. Unlike a revision, it means the same in any project. */
export type ConceptPrints = [Term, number][];

export interface StoredTraining extends TrainingSet {
  concepts: ConceptPrints;
}

export const printsOf = ({ entries }: Catalogue): ConceptPrints =>
  [...entries]
    .filter(([, { kind, status }]) => kind === 'concept' && status !== 'deprecated')
    .map(([uri, { labels }]) => {
      const lines = labels.map(({ role, language, text }) => `${role} ${language} ${text}`);
      return [uri, crc32(lines.sort().join('\n'))];
    });

/** Such as `2 concepts added and 1 merged`. Null where nothing differs. */
export function describeChanges(then: ConceptPrints, catalogue: Catalogue): string | null {
  const now = new Map(printsOf(catalogue));
  const counts = { added: now.size, removed: 0, merged: 0, relabelled: 0 };
  for (const [uri, print] of then) {
    if (!now.has(uri)) counts[heirsOf(catalogue, uri).length === 1 ? 'merged' : 'removed']++;
    else {
      counts.added--;
      if (now.get(uri) !== print) counts.relabelled++;
    }
  }
  const parts = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([change, count], i) => `${i === 0 ? counted(count, 'concept') : formatNumber(count)} ${change}`);
  return parts.length > 0 ? new Intl.ListFormat('en-GB').format(parts) : null;
}

export function changesFor(task: TaskContext, model: ModelHeading<ModelDescription>): string | null {
  const { id, vocabulary, description } = model;
  const { graphs, models } = task.project;
  if (vocabulary === null || graphs.revision(vocabulary) === description.revision) return null;
  const catalogue = catalogueOf(task, openVocabulary(task, vocabulary));
  return describeChanges(models.training<StoredTraining>(id).concepts, catalogue);
}

export const listModelChanges = (_: null, task: TaskContext): ModelOutputs['models.changes'] =>
  Object.fromEntries(
    task.project.models.all<ModelDescription>().flatMap((model) => {
      const changes = changesFor(task, model);
      return changes === null ? [] : [[model.id, changes]];
    }),
  );
