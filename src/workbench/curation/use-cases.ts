import type { curationInputs } from '../../contract/curation';
import { planDeletion, planDescription } from '../corpora/manage';
import type { UseCases } from '../use-case';
import { planMark, planMerge } from './duplicates';
import { actionOf, DELETION, planEdit } from './edit-documents';
import { planStopList, stopListOf } from './stop-list';

export const CURATION_USE_CASES: UseCases<keyof typeof curationInputs> = {
  'corpora.describe': (input, { project, curator }) => curator.commit(() => planDescription(project, input)),
  'corpora.delete': ({ corpus }, { project, curator }) => curator.commit(() => planDeletion(project, corpus)),
  'corpora.history': (_, { project }) => ({
    undo: project.journal.toUndo(null)?.description ?? null,
    redo: project.journal.toRedo(null)?.description ?? null,
    changes: project.journal.page(null, 0, 0).total,
    deletedDocuments: project.corpora.deletedDocuments(),
    fileBytes: project.bytes(),
  }),
  'corpora.undo': ({ entry }, { curator }, job) => curator.replay('undo', job, entry),
  'corpora.redo': (_, { curator }, job) => curator.replay('redo', job),
  'corpora.freeSpace': (_, { curator }, job) => curator.freeSpace(job),

  'documents.edit': ({ edit, ...chosen }, services, job) =>
    services.curator.commitBulk(() => planEdit(chosen, actionOf(edit, chosen), services, job), job),
  'documents.delete': (chosen, services, job) =>
    services.curator.commitBulk(() => planEdit(chosen, DELETION, services, job), job),

  'duplicates.find': (input, { pool }, job) => pool.run('listDuplicates', input, job),
  'duplicates.merge': (input, { project, curator }, job) =>
    curator.commitBulk(() => planMerge(project, input), job),
  'duplicates.mark': (input, { project, curator }) => curator.commit(() => planMark(project, input)),

  'stopList.read': (_, { project }) => stopListOf(project),
  'stopList.readFile': ({ path }, { pool }, job) => pool.run('readStopList', path, job),
  'stopList.add': ({ terms }, { project, curator }) =>
    curator.commit(() => planStopList(project, [...stopListOf(project), ...terms])),
  'stopList.write': ({ terms }, { project, curator }) => curator.commit(() => planStopList(project, terms)),
};
