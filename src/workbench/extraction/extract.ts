import type { ExtractionOutputs } from '../../contract/extraction';
import { bestPhrases } from '../../core/keyphrases/best-phrases';
import { someDocumentsOf } from '../corpora/document-sets';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { readCollection } from './collections';
import { weigherFor } from './weighers';

export async function extractKeyphrases(
  { set, using, k, blocked }: Parsed<'extraction.run'>,
  task: TaskContext,
): Promise<ExtractionOutputs['extraction.run']> {
  const { project } = task;
  const briefs = project.documents.briefs(someDocumentsOf(project, set, 'target'));
  const { collection, documentOf } = await readCollection(project, briefs);
  const { weigh, notes } = weigherFor(task, using, collection);
  const languages = [...new Set(briefs.map(({ language }) => language))];
  const keys = new Set(
    languages.flatMap((language) => blocked.map((term) => collection.keyOf(term, language))),
  );
  const progress = task.stage('Finding keyphrases');
  const documents = briefs.map((brief, i) => {
    progress(i / briefs.length);
    const text = collection.textOf(documentOf(brief));
    const best = bestPhrases(text, weigh(text), k, collection.lexicon, keys);
    return { number: brief.number, id: brief.id, keywords: best.map(({ term, score }) => ({ term, score })) };
  });
  return { documents, notes };
}
