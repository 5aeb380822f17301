import type { growthInputs } from '../../../contract/growth';
import type { JobOptions } from '../../../contract/jobs';
import type { SelectionSettings } from '../../../contract/selection';
import { Cancelled } from '../../../core/errors';
import { readingLanguage } from '../../../core/vocabulary/growth/wording';
import { study, type Services } from '../../services';
import type { Parsed, UseCases } from '../../use-case';
import type { AboutTerm } from './standings';

async function withEvidence<Input extends Parsed<'growth.advice'>>(
  input: Input,
  services: Services,
  job: JobOptions,
): Promise<Input & AboutTerm> {
  const { vocabulary, source, term, byMeaning: language } = input;
  return {
    ...input,
    profile: source && (await study(services, 'profileTerm', { source, key: term.key }, job)),
    alike:
      language === readingLanguage(term.language)
        ? await services.pool.runResident('conceptsAlike', { vocabulary, language, text: term.term }, job)
        : null,
  };
}

/** Whether Enter was pressed before the suggestions came, so that the concept is named only by its row. */
function takesSuggestion({ verdict }: Parsed<'growth.decide'>): boolean {
  const choice =
    verdict.type === 'concept' ? verdict.broader : verdict.type === 'synonym' ? verdict.of : null;
  return choice !== null && 'typed' in choice && choice.typed.trim() === '';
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
    services.pool.runEditor('advise', await withEvidence(input, services, job), job),
  // The evidence is read in the decision's turn, so that a later key or an undo cannot overtake it.
  'growth.decide': (input, services, job) =>
    services.graphs.commit(async () => {
      const asked = takesSuggestion(input) ? input : { ...input, byMeaning: null };
      return services.pool.runEditor('planDecision', await withEvidence(asked, services, job), job);
    }),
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
  'growth.meanings': async (input, { pool }, job) => {
    const read = await pool.run('readMeanings', input, job);
    const { language } = read;
    // The first term then finds its index made.
    if (input.forTriage && language !== null)
      await pool.runResident('conceptsAlike', { vocabulary: input.of, language, text: '' }, job);
    return read;
  },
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
