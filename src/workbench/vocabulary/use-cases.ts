import type { VocabularySummary } from '../../contract/vocabulary';
import type { vocabularyInputs } from '../../contract/vocabulary-calls';
import { Cancelled } from '../../core/errors';
import type { Project } from '../../project/project';
import { prepareUsage } from '../concept-usage/prepare';
import type { UseCases } from '../use-case';
import { emptyVocabulary, type NewVocabulary } from './importing';

const summarise = ({ id, name, namespace, language }: VocabularySummary): VocabularySummary => ({
  id,
  name,
  namespace,
  language,
});

function add(project: Project, { settings, pages }: NewVocabulary): VocabularySummary {
  return project.transaction(() => {
    const vocabulary = project.vocabularies.add(settings);
    project.graphs.append(vocabulary.id, pages);
    return summarise(vocabulary);
  });
}

export const VOCABULARY_USE_CASES: UseCases<keyof typeof vocabularyInputs> = {
  'vocabulary.list': (_, { project }) => project.vocabularies.all().map(summarise),
  'vocabulary.create': (input, { project }) => add(project, emptyVocabulary(input)),
  'vocabulary.configure': ({ vocabulary, ...settings }, { project }) =>
    summarise(project.vocabularies.update(vocabulary, settings)),
  'vocabulary.giveRealUris': (input, { project, pool, graphs }, job) =>
    graphs.commitWith(
      () => pool.runEditor('planRealUris', input, job),
      (edit) => {
        project.vocabularies.update(input.vocabulary, { namespace: input.to });
        return edit;
      },
    ),
  'vocabulary.delete': ({ vocabulary }, { project }) => {
    project.vocabularies.delete(vocabulary);
    return null;
  },
  'vocabulary.import': async (input, { project, pool }, job) => {
    project.vocabularies.requireFree(input.name);
    const { settings, pages, ...report } = await pool.run('readNewVocabulary', input, job);
    if (job.signal?.aborted) throw new Cancelled();
    return { vocabulary: add(project, { settings, pages }), ...report };
  },
  'vocabulary.compareEdition': async (input, { project, pool, graphs }, job) => {
    await prepareUsage(pool, input.vocabulary, job);
    const { plan, settings, ...edition } = await pool.runEditor('compareEdition', input, job);
    return {
      token: graphs.offer(plan, () => project.vocabularies.update(input.vocabulary, settings)),
      ...edition,
    };
  },
  'vocabulary.applyEdition': ({ vocabulary, token }, { graphs }) => graphs.accept(vocabulary, token),

  'vocabulary.overview': (input, { pool }, job) => pool.runEditor('readOverview', input, job),
  'vocabulary.tree': (input, { pool }, job) => pool.runEditor('readTree', input, job),
  'vocabulary.locate': (input, { pool }, job) => pool.runEditor('locate', input, job),
  'vocabulary.alphabetical': (input, { pool }, job) => pool.runEditor('readAlphabetical', input, job),
  'vocabulary.seek': (input, { pool }, job) => pool.runEditor('seek', input, job),
  'vocabulary.search': (input, { pool }, job) => pool.runEditor('searchLabels', input, job),
  'vocabulary.read': (input, { pool }, job) => pool.runEditor('readResource', input, job),

  'vocabulary.preview': async (input, { pool }, job) => {
    await prepareUsage(pool, input.vocabulary, job);
    return pool.runEditor('previewEdits', input, job);
  },
  'vocabulary.edit': (input, { pool, graphs }, job) =>
    graphs.commit(() => pool.runEditor('planEdits', input, job)),
  'vocabulary.undo': ({ vocabulary }, { graphs }) => graphs.undo(vocabulary),
  'vocabulary.redo': ({ vocabulary }, { graphs }) => graphs.redo(vocabulary),
  'vocabulary.undoable': ({ vocabulary }, { project: { journal } }) => ({
    undo: journal.toUndo(vocabulary),
    redo: journal.toRedo(vocabulary),
  }),
  'vocabulary.history': (input, { pool }, job) => pool.runEditor('readHistory', input, job),
  'vocabulary.entry': (input, { pool }, job) => pool.runEditor('readEntry', input, job),
};
