import { isExampleUri, type VocabularyExport } from '../../../contract/publishing';
import { DCT } from '../../../core/vocabulary/namespaces';
import { changeIn } from '../../../core/vocabulary/pages';
import { publish, type Publication } from '../../../core/vocabulary/publishing/publish';
import type { Term } from '../../../core/vocabulary/terms';
import { writePieces, writerFor } from '../../../formats/vocabulary/write-vocabulary';
import type { TaskContext } from '../../task-context';
import type { Parsed } from '../../use-case';
import { editTimes } from '../history';
import { openVocabulary, type OpenVocabulary } from '../open-vocabulary';

export async function exportVocabulary(
  { vocabulary, path, as, language, publish, withCandidates }: Parsed<'vocabulary.export'>,
  task: TaskContext,
): Promise<VocabularyExport> {
  const writer = writerFor(path, as);
  const open = openVocabulary(task, vocabulary);
  const { graph, concepts, warnings } = publish
    ? publicationOf(task, open, withCandidates)
    : { graph: open.graph, concepts: open.thesaurus.concepts(), warnings: [] as string[] };
  const pieces = writer.write(graph, {
    prefixes: open.settings.prefixes,
    language: language || open.settings.language,
    progress: task.stage('Writing the file'),
    warn: (message) => warnings.push(message),
  });
  await writePieces(path, pieces);
  const { name: format, lossless } = writer;
  return { format, lossless, concepts: concepts.length, triples: graph.size, warnings };
}

function publicationOf(task: TaskContext, open: OpenVocabulary, withCandidates: boolean): Publication {
  const { name: title, language, namespace, createdAt: created } = open.settings;
  const dates = { edited: editTimes(task, open), dated: datingTimes(task, open), created };
  const publishing = { title, language, namespace, withCandidates, dates };
  const publication = publish(open.graph, publishing, task.stage('Preparing to publish'));
  if (publication.concepts.some(isExampleUri))
    publication.warnings.push(
      'Some URIs are under a domain that is reserved for examples, so they lead nowhere.',
    );
  return publication;
}

/** When an edit, such as a new edition, last gave each resource a date. */
function datingTimes(task: TaskContext, { settings, graph }: OpenVocabulary): Map<Term, string> {
  const times = new Map<Term, string>();
  for (const page of graph.uses(DCT.modified) > 0 ? task.project.graphs.editedPages(settings.id) : []) {
    if (page.undone) continue;
    for (const [subject, predicate] of changeIn(graph, [page]).added)
      if (predicate === DCT.modified) times.set(subject, page.at);
  }
  return times;
}
