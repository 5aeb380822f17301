import type { DocumentSet } from '../../contract/documents';
import { ENOUGH_DOCUMENTS, type ModelDescription } from '../../contract/models';
import type { Project } from '../../project/project';
import { documentsOf } from '../corpora/document-sets';
import { counted, formatNumber } from '../wording';
import type { StoredTraining } from './vocabulary-changes';

/** A model that is ready to be stored. */
export interface NewModel {
  name: string;
  vocabulary: number | null;
  description: ModelDescription;
  training: StoredTraining;
  learned: Uint8Array;
  warnings: string[];
}

/** The name of each document's corpus. */
export const corporaOf = (project: Project, sets: DocumentSet[]): Map<number, string> =>
  new Map(sets.flatMap((set) => documentsOf(project, set).map((number) => [number, set.corpus])));

/** Of the usable documents, `given` have something to say yes to. */
export function sizeWarnings(all: number, usable: number, given: number, needed: string): string[] {
  const warnings: string[] = [];
  if (usable < all)
    warnings.push(
      `Left out ${formatNumber(all - usable)} of ${counted(all, 'document')}, for having no ${needed}.`,
    );
  if (given < ENOUGH_DOCUMENTS)
    warnings.push(
      `With only ${given} indexed documents, the model and its score are rough. Retrain it when you have ${ENOUGH_DOCUMENTS} or more.`,
    );
  return warnings;
}
