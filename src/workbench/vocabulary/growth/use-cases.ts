import type { growthInputs } from '../../../contract/growth';
import type { JobOptions } from '../../../contract/jobs';
import type { SelectionSettings } from '../../../contract/selection';
import { Cancelled } from '../../../core/errors';
import { readingLanguage } from '../../../core/vocabulary/growth/wording';
import { study, type Services } from '../../services';
import type { Parsed, UseCases } from '../../use-case';
import type { TermProfile } from './selection-terms';

async function withProfile<Input extends Parsed<'growth.advice'>>(
  input: Input,
  services: Services,
  job: JobOptions,
): Promise<Input & { profile: TermProfile | null }> {
  const { source, term } = input;
  return {
    ...input,
    profile: source && (await study(services, 'profileTerm', { source, key: term.key }, job)),
  };
}

export const GROWTH_USE_CASES: UseCases<keyof typeof growthInputs> = {
  'growth.terms': async ({ of: vocabulary, source, gaps }, services, job) => {
    const { project, pool } = services;
    const language = readingLanguage(project.vocabularies.get(vocabulary).language);
    if (!gaps) return study(services, 'selectionTerms', { source, language }, job);
    const { target } =
      'run' in source ? project.runs.heading<SelectionSettings>(source.run).settings : source.settings;
    const languages = project.corpora
      .sizes(project.corpora.named(target.corpus).id)
      .map((size) => size.language);
    const seeds = await pool.runEditor('readSeeds', { vocabulary, languages }, job);
    return study(services, 'gapTerms', { source, ...seeds }, job);
  },
  'growth.decisions': (input, { pool }, job) => pool.runEditor('listDecisions', input, job),
  'growth.standings': (input, { pool }, job) => pool.runEditor('readStandings', input, job),
  'growth.advice': async (input, services, job) =>
    services.pool.runEditor('advise', await withProfile(input, services, job), job),
  // The evidence is read in the decision's turn, so that a later key or an undo cannot overtake it.
  'growth.decide': (input, services, job) =>
    services.graphs.commit(async () =>
      services.pool.runEditor('planDecision', await withProfile(input, services, job), job),
    ),
  'growth.warrant': (input, { pool }, job) => pool.runEditor('readWarrant', input, job),
  'growth.gather': async (input, { project, pool, analyses, graphs }, job) => {
    const { vocabulary } = input;
    await analyses.bringUpToDate(job);
    const { source, records, ...counts } = await pool.run('gatherWarrant', input, job);
    if (job.signal?.aborted) throw new Cancelled();
    // It changes no triple, so edits made in the meantime do it no harm.
    const description = `Gather warrant from ${source}`;
    await graphs.commit(() => ({
      vocabulary,
      revision: project.graphs.revision(vocabulary),
      pages: [],
      description,
      records,
    }));
    return counts;
  },
  'growth.unwarranted': (input, { pool }, job) => pool.runEditor('listUnwarranted', input, job),
  'growth.relations': async (input, { pool, analyses }, job) => {
    await analyses.bringUpToDate(job);
    return pool.run('proposeRelations', input, job);
  },
  'growth.mappings': (input, { pool }, job) => pool.run('listMappings', input, job),
  'growth.mapSure': async (input, { pool, graphs }, job) => {
    let mapped = 0;
    await graphs.commit(async () => {
      const planned = await pool.run('planSureMappings', input, job);
      mapped = planned.mapped;
      return planned.plan;
    });
    return { mapped };
  },
  'growth.links': (input, { pool }, job) => pool.runEditor('readLinks', input, job),
  'growth.judge': (input, { pool, graphs }, job) =>
    graphs.commit(() => pool.runEditor('planJudgement', input, job)),
};
