import type { IndexingOutputs } from '../../contract/indexing';
import { InputError } from '../../core/errors';
import type { Catalogue } from '../../core/vocabulary/browse/catalogue';
import { RDF } from '../../core/vocabulary/namespaces';
import { someDocumentsOf } from '../corpora/document-sets';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { catalogueOf } from '../vocabulary/catalogues';
import { openVocabulary } from '../vocabulary/open-vocabulary';
import type { Exclusion } from './exclusions';
import { languageMismatch } from './language-mismatch';
import { readTitled } from './setting';
import { suggesterFor } from './suggesters';

export function suggestSubjects(
  { set, k, exclude, ...suggesting }: Parsed<'indexing.suggest'>,
  task: TaskContext,
): IndexingOutputs['indexing.suggest'] {
  const { project } = task;
  const briefs = project.documents.briefs(someDocumentsOf(project, set, 'target'));
  const catalogue = catalogueOf(task, openVocabulary(task, suggesting.vocabulary));
  const exclusions = exclude.map((uri) => exclusionOf(catalogue, uri));
  const { suggest, setting } = suggesterFor(task, suggesting, exclusions);
  const progress = task.stage('Suggesting subjects');
  const documents = briefs.map((brief, i) => {
    progress(i / briefs.length);
    const subjects = suggest(readTitled(project, [brief])[0])
      .slice(0, k)
      .map(({ uri, score }) => ({ uri, label: setting.subjects.thesaurus.name(uri, brief.language), score }));
    return { number: brief.number, id: brief.id, subjects };
  });
  const mismatch = languageMismatch(task, suggesting.vocabulary, briefs);
  return { documents, notes: mismatch ? [mismatch.message] : [] };
}

function exclusionOf({ entries, thesaurus }: Catalogue, written: string): Exclusion {
  const uri = written.trim().replace(/^<(.*)>$/, '$1');
  const kind = entries.get(uri)?.kind;
  if (kind) return { by: kind, uri };
  if (thesaurus.graph.subjects(RDF.type, uri).length > 0) return { by: 'type', uri };
  throw new InputError(
    `“${uri}” cannot be excluded: it is not the URI of a concept, scheme, collection or type in the vocabulary.`,
  );
}
