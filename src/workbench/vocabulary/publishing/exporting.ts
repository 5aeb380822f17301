import type { VocabularyExport } from '../../../contract/publishing';
import { writePieces, writerFor } from '../../../formats/vocabulary/write-vocabulary';
import type { TaskContext } from '../../task-context';
import type { Parsed } from '../../use-case';
import { openVocabulary } from '../open-vocabulary';
import { spareProject } from './spare-project';

export async function exportVocabulary(
  { vocabulary, path, as, language }: Parsed<'vocabulary.export'>,
  task: TaskContext,
): Promise<VocabularyExport> {
  await spareProject(task.project, path);
  const writer = writerFor(path, as);
  const { settings, graph, thesaurus } = openVocabulary(task, vocabulary);
  const warnings: string[] = [];
  const pieces = writer.write(graph, {
    prefixes: settings.prefixes,
    language: language || settings.language,
    progress: task.stage('Writing the file'),
    warn: (message) => warnings.push(message),
  });
  await writePieces(path, pieces);
  const { name: format, lossless } = writer;
  return { format, lossless, concepts: thesaurus.concepts().length, triples: graph.size, warnings };
}
