import { CORRECTION_FIELDS, type KeyphraseOutputs } from '../../contract/keyphrases';
import { documentsOf } from '../corpora/document-sets';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';

export function listForKeyphrases(
  { set, offset, limit }: Parsed<'keyphrases.documents'>,
  { project }: TaskContext,
): KeyphraseOutputs['keyphrases.documents'] {
  const numbers = documentsOf(project, set);
  const corpus = project.corpora.named(set.corpus).id;
  const corrected = new Set(project.fields.documentsWith(corpus, CORRECTION_FIELDS.corrected, 'yes'));
  const rows = numbers
    .slice(offset, offset + limit)
    .flatMap((number) => project.documents.heading(number) ?? [])
    .map(({ number, id, title, opening }) => {
      return { number, title: title || opening.trim() || id, isCorrected: corrected.has(number) };
    });
  return { total: numbers.length, rows };
}

export const positionInSet = ({ set, document }: Parsed<'keyphrases.position'>, task: TaskContext): number =>
  documentsOf(task.project, set).indexOf(document);
