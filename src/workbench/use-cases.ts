import { basename } from 'node:path';
import { selectionSettings } from '../contract/selection';
import type { WorkbenchCall } from '../contract/workbench';
import { SELECTION_METHODS } from '../core/selection/methods';
import { BACKUP_USE_CASES } from './backups/use-cases';
import { BROWSING_USE_CASES } from './browsing/use-cases';
import { COMPARING_USE_CASES } from './comparing/use-cases';
import { USAGE_USE_CASES } from './concept-usage/use-cases';
import { importDocuments, unfinishedImport } from './corpora/import-documents';
import { listCorpora } from './corpora/manage';
import { EVALUATION_USE_CASES } from './evaluation/use-cases';
import { EXTRACTION_USE_CASES } from './extraction/use-cases';
import { INDEXING_USE_CASES } from './indexing/use-cases';
import { KEYPHRASE_USE_CASES } from './keyphrases/use-cases';
import { MODEL_USE_CASES } from './models/use-cases';
import { NEURAL_USE_CASES } from './neural/use-cases';
import { REPORT_USE_CASES } from './report/use-cases';
import { CURATION_USE_CASES } from './curation/use-cases';
import { RESULT_USE_CASES } from './results/use-cases';
import { REVIEW_USE_CASES } from './review/use-cases';
import { exportSelection, openRun, saveRun } from './selection/runs';
import { study } from './services';
import { SUBJECT_EXPORT_USE_CASES } from './subject-export/use-cases';
import { TREND_USE_CASES } from './trends/use-cases';
import type { UseCases } from './use-case';
import { CHECK_USE_CASES } from './vocabulary/checks/use-cases';
import { COMMITTEE_USE_CASES } from './vocabulary/committee/use-cases';
import { GROWTH_USE_CASES } from './vocabulary/growth/use-cases';
import { PUBLISHING_USE_CASES } from './vocabulary/publishing/use-cases';
import { VOCABULARY_USE_CASES } from './vocabulary/use-cases';

/** These run on the writing thread, so whatever grows with the project goes on to the pool. */
export const USE_CASES: UseCases<WorkbenchCall> = {
  'corpora.list': (_, { project }) => listCorpora(project),
  'corpora.fields': (input, { pool }, job) => pool.run('summariseFields', input, job),
  'documents.page': (input, { pool }, job) => pool.run('readPage', input, job),
  'documents.read': (input, { pool }, job) => pool.run('readDocument', input, job),

  'import.preview': (input, { pool }, job) => pool.run('previewImport', input, job),
  'corpora.import': importDocuments,
  'import.unfinished': (_, { project }) => unfinishedImport(project),
  'import.forget': (_, { project }) => {
    project.settings.set('unfinished-import', null);
    return null;
  },

  'lists.list': (_, { project }) => project.lists.all(),
  'lists.vocabularies': (_, { project }) =>
    project.vocabularies
      .all()
      .map(({ id, name }) => ({ vocabulary: id, name, revision: project.graphs.revision(id) })),
  'lists.import': async (input, { project, pool }, job) => {
    const { entries, json } = await pool.run('readList', input, job);
    return project.lists.add(input.kind, basename(input.path), entries, json);
  },

  'selection.methods': () =>
    SELECTION_METHODS.map(({ id, name, technicalName, summary, citation, usesLambda }) => {
      return { id, name, technicalName, summary, citation, usesLambda };
    }),
  'selection.run': (input, services, job) => study(services, 'selectKeywords', input, job),
  'selection.representativeness': (input, { pool }, job) => pool.run('measureRepresentativeness', input, job),
  'selection.term': (input, services, job) => study(services, 'termEvidence', input, job),
  'selection.passages': (input, services, job) => study(services, 'passages', input, job),
  'selection.highlights': (input, services, job) => study(services, 'highlights', input, job),
  'selection.scatter': (input, services, job) => study(services, 'scatter', input, job),
  'selection.export': exportSelection,

  'draft.read': (_, { project }) =>
    selectionSettings.safeParse(project.settings.get('selection-draft')).data ?? null,
  'draft.write': (settings, { project }) => {
    project.settings.set('selection-draft', settings);
    return null;
  },

  'runs.list': (_, { project }) => project.runs.all(),
  'runs.save': saveRun,
  'runs.open': ({ id }, { project }) => openRun(project, id),
  'runs.delete': ({ id }, { project }) => {
    project.runs.delete(id);
    return null;
  },

  ...BACKUP_USE_CASES,
  ...BROWSING_USE_CASES,
  ...CURATION_USE_CASES,
  ...RESULT_USE_CASES,
  ...REPORT_USE_CASES,
  ...REVIEW_USE_CASES,
  ...KEYPHRASE_USE_CASES,
  ...COMPARING_USE_CASES,
  ...TREND_USE_CASES,
  ...VOCABULARY_USE_CASES,
  ...CHECK_USE_CASES,
  ...USAGE_USE_CASES,
  ...EVALUATION_USE_CASES,
  ...GROWTH_USE_CASES,
  ...PUBLISHING_USE_CASES,
  ...SUBJECT_EXPORT_USE_CASES,
  ...COMMITTEE_USE_CASES,
  ...INDEXING_USE_CASES,
  ...EXTRACTION_USE_CASES,
  ...MODEL_USE_CASES,
  ...NEURAL_USE_CASES,
};
