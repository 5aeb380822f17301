import { STARTING_K } from '../contract/conventions';
import type { DocumentSet } from '../contract/documents';
import { Failure, type JobOptions } from '../contract/jobs';
import type { OpenProject } from './open-project';
import { resource } from './resources';

const CORPUS = 'Sample (synthetic)';
const THESAURUS = 'Peatlands thesaurus';
const BATCH = 'Peatland records';
const DESCRIPTION =
  'Synthetic records on libraries, peatlands, urban transport and beekeeping, written to try Headword with. ' +
  'They describe no real studies.';

/** Fills the sample project on first use, and again if its corpus was deleted. Other changes are kept. */
export async function prepareSample(project: OpenProject, job: JobOptions): Promise<void> {
  const corpora = await project.call('corpora.list', {});
  const draft = await project.call('draft.read', {});
  // The draft is written last, so an import that was cut short is resumed.
  if (draft && corpora.some(({ name }) => name === CORPUS)) return;

  const paths = [resource('sample/records.jsonl')];
  const report = await project.call(
    'corpora.import',
    { paths, corpus: CORPUS, description: DESCRIPTION },
    job,
  );
  if (report.cancelled) throw new Failure({ kind: 'cancelled', message: 'Cancelled.' });
  const problem = report.problems.find(({ severity }) => severity === 'error');
  if (problem) throw new Failure({ kind: 'input', message: `${problem.file}: ${problem.message}` });

  if ((await project.call('vocabulary.list', {})).length === 0)
    await project.call('vocabulary.import', { path: resource('sample/thesaurus.ttl'), name: THESAURUS }, job);

  const target = { corpus: CORPUS, where: [{ field: 'subject', value: 'Peatlands' }] };
  await prepareBatch(project, target, job);
  await project.call('draft.write', { target, k: STARTING_K });
}

/** So that the review desk can be tried at once. */
async function prepareBatch(project: OpenProject, set: DocumentSet, job: JobOptions): Promise<void> {
  const thesaurus = (await project.call('vocabulary.list', {})).find(({ name }) => name === THESAURUS);
  if (!thesaurus || (await project.call('batches.list', {})).length > 0) return;
  const vocabularies = [{ vocabulary: thesaurus.id }];
  const { id } = await project.call('batches.create', { name: BATCH, set, vocabularies }, job);
  await project.call('batches.suggest', { batch: id }, job);
}
