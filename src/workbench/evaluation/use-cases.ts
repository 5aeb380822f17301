import { version } from '../../../package.json';
import {
  type Evaluation,
  type EvaluationHeading,
  type evaluationInputs,
  type EvaluationResult,
} from '../../contract/evaluation';
import type { JobOptions } from '../../contract/jobs';
import { Cancelled } from '../../core/errors';
import type { Project } from '../../project/project';
import type { UseCases } from '../use-case';
import { nameOfSet } from '../vocabulary/growth/quotations';
import { measureAccuracy } from './accuracy';
import type { Comparisons } from './comparisons';
import { searchGrid } from './grid-search';
import { measureKeyphrases } from './keyphrases';

type Heading = Omit<EvaluationHeading, 'id'>;

/** More would not fit in a title. */
const MOST_NAMED = 3;
const NO_DOCUMENTS: Comparisons = { k: null, answers: [], labels: [], documents: [] };

function titleOf(result: EvaluationResult): string {
  if (result.kind === 'consistency') return result.indexers.map(({ name }) => name).join(' against ');
  const set = nameOfSet(result.settings.set);
  if (result.kind === 'search') return `${set}: settings of ${result.name}`;
  const names = result.contenders.map(({ name }) => name);
  return `${set}: ${names.length > MOST_NAMED ? `${names.length} methods` : names.join(' · ')}`;
}

function keep<Result extends EvaluationResult>(
  project: Project,
  { result, comparisons = NO_DOCUMENTS }: { result: Result; comparisons?: Comparisons },
  job: JobOptions,
): Evaluation<Result> {
  if (job.signal?.aborted) throw new Cancelled();
  const heading: Heading = {
    kind: result.kind,
    title: titleOf(result),
    vocabulary:
      'vocabulary' in result.settings ? project.vocabularies.get(result.settings.vocabulary).name : null,
    madeAt: new Date().toISOString(),
    version,
  };
  return { id: project.evaluations.add({ heading, result, documents: comparisons }), ...heading, ...result };
}

export const EVALUATION_USE_CASES: UseCases<keyof typeof evaluationInputs> = {
  'evaluations.accuracy': async (settings, services, job) =>
    keep(services.project, await measureAccuracy(settings, services, job), job),
  'evaluations.keyphrases': async (settings, services, job) =>
    keep(services.project, await measureKeyphrases(settings, services, job), job),
  'evaluations.search': async (settings, services, job) =>
    keep(services.project, { result: await searchGrid(settings, services, job) }, job),
  'evaluations.acrossCorpora': (input, { pool }, job) => pool.run('acrossCorpora', input, job),
  'evaluations.consistency': async (settings, { project, pool }, job) =>
    keep(project, await pool.run('compareIndexers', settings, job), job),
  'evaluations.reviewers': ({ vocabulary }, { project }) => project.evaluations.reviewers(vocabulary),
  'evaluations.list': (_, { project }) => project.evaluations.headings<Heading>(),
  'evaluations.open': ({ id }, { project: { evaluations } }) => ({
    id,
    ...evaluations.read<Heading>(id, 'heading'),
    ...evaluations.read<EvaluationResult>(id, 'result'),
  }),
  'evaluations.delete': ({ id }, { project }) => {
    project.evaluations.delete(id);
    return null;
  },
  'evaluations.documents': (input, { pool }, job) => pool.run('comparedDocuments', input, job),
};
