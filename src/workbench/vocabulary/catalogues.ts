import { Catalogue } from '../../core/vocabulary/browse/catalogue';
import type { TaskContext } from '../task-context';
import { changesSince, type OpenVocabulary } from './open-vocabulary';

const catalogues = new WeakMap<OpenVocabulary, { catalogue: Catalogue; revision: number }>();

/** The vocabulary's catalogue, brought up to date. */
export function catalogueOf(task: TaskContext, open: OpenVocabulary): Catalogue {
  const kept = catalogues.get(open);
  if (kept?.revision === open.revision) return kept.catalogue;
  catalogues.delete(open);
  const catalogue = kept?.catalogue.follow(changesSince(task, open, kept.revision))
    ? kept.catalogue
    : new Catalogue(open.thesaurus, task.stage('Listing the concepts'));
  catalogues.set(open, { catalogue, revision: open.revision });
  return catalogue;
}
