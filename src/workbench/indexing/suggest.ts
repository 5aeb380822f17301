import type { IndexingOutputs } from '../../contract/indexing';
import { someDocumentsOf } from '../corpora/document-sets';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { readTitled } from './setting';
import { suggesterFor } from './suggesters';

export function suggestSubjects(
  { set, k, ...suggesting }: Parsed<'indexing.suggest'>,
  task: TaskContext,
): IndexingOutputs['indexing.suggest'] {
  const { project } = task;
  const briefs = project.documents.briefs(someDocumentsOf(project, set, 'target'));
  const { suggest, setting } = suggesterFor(task, suggesting);
  const progress = task.stage('Suggesting subjects');
  const documents = briefs.map((brief, i) => {
    progress(i / briefs.length);
    const subjects = suggest(readTitled(project, [brief])[0])
      .slice(0, k)
      .map(({ uri, score }) => ({ uri, label: setting.subjects.thesaurus.name(uri, brief.language), score }));
    return { number: brief.number, id: brief.id, subjects };
  });
  return { documents, notes: [] };
}
