import { isDeepStrictEqual } from 'node:util';
import type { ModelDescription, modelInputs, ModelOutcome, ModelSummary } from '../../contract/models';
import { Cancelled, InputError } from '../../core/errors';
import { INDEXING_METHODS, indexingMethod } from '../../core/indexing/methods';
import { ALL_METHODS, anyMethod } from '../../core/keyphrases/methods';
import type { ModelHeading } from '../../project/models';
import type { Project } from '../../project/project';
import { documentsOf } from '../corpora/document-sets';
import type { UseCase, UseCases } from '../use-case';
import type { NewModel } from './new-model';
import type { StoredTraining } from './vocabulary-changes';

function summarise({ models }: Project, heading: ModelHeading<ModelDescription>): ModelSummary {
  const { id, name, vocabulary, description } = heading;
  const methods = vocabulary === null ? ALL_METHODS : INDEXING_METHODS;
  const method = methods.find((each) => each.id === description.method);
  const decisions = vocabulary === null ? 0 : models.decisionsSince(vocabulary, description.trainedAt);
  return {
    id,
    name,
    vocabulary,
    ...description,
    decisions,
    isUsable: method?.version === description.version,
  };
}

function store(project: Project, { training, learned, warnings, ...heading }: NewModel): ModelOutcome {
  if (heading.vocabulary !== null) project.vocabularies.get(heading.vocabulary);
  refuseOtherKind(project, heading);
  const id = project.models.save(heading, training, learned);
  return { model: summarise(project, project.models.heading(id)), warnings };
}

function refuseTaken({ models }: Project, name: string, own?: number): void {
  if ((models.idOf(name) ?? own) !== own)
    throw new InputError(`The project already has a model named “${name}”. Choose another name.`);
}

/** Forgetting to name a vocabulary must not cost a model of subjects. */
function refuseOtherKind(
  { models }: Project,
  { name, vocabulary }: Pick<NewModel, 'name' | 'vocabulary'>,
): void {
  const id = models.idOf(name);
  if (id === undefined || (models.heading(id).vocabulary === null) === (vocabulary === null)) return;
  const [its, wanted] = vocabulary === null ? ['subjects', 'keyphrases'] : ['keyphrases', 'subjects'];
  throw new InputError(
    `“${name}” is a model of ${its}, which one of ${wanted} cannot replace. Choose another name.`,
  );
}

const train: UseCase<'models.train'> = async (input, { analyses, pool, project }, job) => {
  refuseOtherKind(project, input);
  await analyses.bringUpToDate(job);
  const model = await pool.run('trainModel', input, job);
  if (job.signal?.aborted) throw new Cancelled();
  return store(project, model);
};

/** Retraining without its own documents would put a much poorer model in a good one's place. */
function requireOwnDocuments(
  project: Project,
  { id, name, description }: ModelHeading<ModelDescription>,
): void {
  const { sets, isImported } = description;
  const isAnyHere = (): boolean => {
    const own = new Set(project.models.training<StoredTraining>(id).documents.map((each) => each.id));
    const numbers = sets.flatMap((set) => documentsOf(project, set));
    return project.documents.briefs(numbers).some((brief) => own.has(brief.id));
  };
  const lost =
    sets.find(({ corpus, batch }) => !project.corpora.find(corpus) || (isImported && batch !== undefined)) ??
    (isImported && !isAnyHere() ? sets[0] : undefined);
  if (lost)
    throw new InputError(
      `“${name}” learned from documents in “${lost.corpus}” that this project does not have, so it cannot be retrained here. Train a new model instead.`,
    );
}

export const MODEL_USE_CASES: UseCases<keyof typeof modelInputs> = {
  'models.list': (_, { project }) =>
    project.models.all<ModelDescription>().map((heading) => summarise(project, heading)),
  'models.changes': (_, { pool }, job) => pool.run('listModelChanges', null, job),
  'models.described': (_, { project }) =>
    Object.fromEntries(project.documents.describedShares().map(({ corpus, ...shares }) => [corpus, shares])),
  'models.trainingSet': ({ model }, { project }) => {
    const { documents, unresolved } = project.models.training<StoredTraining>(model);
    return { documents, unresolved };
  },
  'models.preview': async (input, { analyses, pool }, job) => {
    if (input.vocabulary === null) await analyses.bringUpToDate(job);
    return pool.run('previewTraining', input, job);
  },
  'models.train': train,
  'models.retrain': ({ model, sets: given }, services, job) => {
    const { project } = services;
    const heading = project.models.heading<ModelDescription>(model);
    requireOwnDocuments(project, heading);
    const { name, vocabulary, method, options, sets: own } = summarise(project, heading);
    const sets = [...own, ...given.filter((set) => !own.some((other) => isDeepStrictEqual(set, other)))];
    // Another version of the method may have other options.
    const current = vocabulary === null ? anyMethod(method) : indexingMethod(method);
    const known = Object.keys(current.options.parse({}) as object);
    const kept = Object.fromEntries(Object.entries(options).filter(([option]) => known.includes(option)));
    return train({ name, vocabulary, method, options: kept, sets }, services, job);
  },
  'models.rename': ({ model, name }, { project }) => {
    refuseTaken(project, name, model);
    project.models.rename(model, name);
    return null;
  },
  'models.delete': ({ model }, { project }) => {
    project.models.delete(model);
    return null;
  },
  'models.export': (input, { pool }, job) => pool.run('exportModel', input, job),
  'models.import': async (input, { pool, project }, job) => {
    const model = await pool.run('readModel', input, job);
    if (input.name !== undefined) refuseTaken(project, input.name);
    let name = input.name ?? model.name;
    for (let copy = 2; project.models.idOf(name) !== undefined; copy++)
      name = `${model.name.slice(0, 190)} (${copy})`;
    return store(project, { ...model, name });
  },
};
