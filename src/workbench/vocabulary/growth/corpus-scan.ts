import type { CorpusDocument } from '../../../core/candidates/corpus-document';
import { readAnalyses } from '../../selection/stored-text';
import type { TaskContext } from '../../task-context';

const DOCUMENTS_AT_ONCE = 500;

/** Streams analysed documents, with their numbers. */
export function* scan(task: TaskContext, numbers: number[]): Generator<[number, CorpusDocument]> {
  const progress = task.stage('Reading documents');
  for (let start = 0; start < numbers.length; start += DOCUMENTS_AT_ONCE) {
    const part = numbers.slice(start, start + DOCUMENTS_AT_ONCE);
    for (const [i, document] of readAnalyses(task.project, part).entries()) {
      progress((start + i) / numbers.length);
      yield [part[i], document];
    }
  }
}
