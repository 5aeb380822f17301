import { version } from '../../../package.json';
import type {
  Evaluation,
  EvaluationHeading,
  evaluationInputs,
  EvaluationResult,
} from '../../contract/evaluation';
import type { JobOptions } from '../../contract/jobs';
import { Cancelled } from '../../core/errors';
import type { Project } from '../../project/project';
import type { UseCases } from '../use-case';
import { measureAccuracy } from './accuracy';
import type { Comparisons } from './comparisons';
import { nameOfSet } from '../vocabulary/growth/quotations';

type Heading = Omit<EvaluationHeading, 'id'>;

const titleOf = (result: EvaluationResult): string =>
  result.kind === 'accuracy'
    ? `${nameOfSet(result.settings.set)}: ${result.contenders.map(({ name }) => name).join(' · ')}`
    : result.indexers.map(({ name }) => name).join(' against ');

function keep<Result extends EvaluationResult>(
  project: Project,
  { result, comparisons }: { result: Result; comparisons: Comparisons },
  job: JobOptions,
): Evaluation<Result> {
  if (job.signal?.aborted) throw new Cancelled();
  const heading: Heading = {
    kind: result.kind,
    title: titleOf(result),
    vocabulary: project.vocabularies.get(result.settings.vocabulary).name,
    madeAt: new Date().toISOString(),
    version,
  };
  return { id: project.evaluations.add({ heading, result, documents: comparisons }), ...heading, ...result };
}

export const EVALUATION_USE_CASES: UseCases<keyof typeof evaluationInputs> = {
  'evaluations.accuracy': async (settings, services, job) =>
    keep(services.project, await measureAccuracy(settings, services, job), job),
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
