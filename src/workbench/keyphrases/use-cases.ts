import type { keyphraseInputs } from '../../contract/keyphrases';
import { InputError } from '../../core/errors';
import { changeDocument } from '../curation/edit-documents';
import { study } from '../services';
import type { UseCases } from '../use-case';
import { runKeyphrases, summariseRun, type RunHeading } from './run';

export const KEYPHRASE_USE_CASES: UseCases<keyof typeof keyphraseInputs> = {
  'keyphrases.documents': (input, { pool }, job) => pool.run('listForKeyphrases', input, job),
  'keyphrases.position': (input, { pool }, job) => pool.run('positionInSet', input, job),
  'keyphrases.prepare': (input, services, job) => {
    // Whatever is wrong with the set is reported by the call below.
    services.pool.runEditor('readyForCorrections', input.set, job).catch(() => {});
    return study(services, 'prepareKeyphrases', input, job);
  },
  'keyphrases.find': (input, services, job) => study(services, 'findKeyphrases', input, job),
  'keyphrases.topics': (input, services, job) => study(services, 'keyphraseTopics', input, job),
  'keyphrases.try': (input, { pool }, job) => pool.run('tryKeyphrases', input, job),

  // It takes no job: a decision that was made is written even while the project is closing.
  'keyphrases.correct': async (input, { project, pool, curator }) => {
    let key = 0;
    const change = await curator.commitBulk(async () => {
      const { corpus, description, wanted, ...plan } = await pool.runEditor('planCorrection', input, {});
      key = plan.key;
      return {
        corpus,
        items: [input.document],
        apply: (number: number) => changeDocument(project, project.documents.state(number), wanted),
        describe: () => description,
      };
    }, {});
    return { key, isChanged: change !== null };
  },

  'keyphrases.run': (input, services, job) =>
    services.keyphraseRuns.take(() => runKeyphrases(input, services, job)),
  'keyphrases.runs': (_, { project }) => project.keyphraseRuns.all<RunHeading>().map(summariseRun),
  'keyphrases.delete': ({ run }, { project }) => {
    project.keyphraseRuns.delete(run);
    return null;
  },
  'keyphrases.results': (input, { pool }, job) => pool.run('keyphraseResults', input, job),
  'keyphrases.common': (input, { pool }, job) => pool.run('commonKeyphrases', input, job),
  'keyphrases.list': async ({ run, most }, { project, pool }, job) => {
    const { phrases } = await pool.run('commonKeyphrases', { run }, job);
    const terms = phrases.slice(0, most).map(({ term }) => term);
    if (terms.length === 0) throw new InputError('These documents have no keyphrases to make a list of.');
    const name = `Common keyphrases of ${project.keyphraseRuns.get(run).corpusName}`;
    const json = JSON.stringify(terms);
    const isSame = ({ id }: { id: number }): boolean =>
      JSON.stringify(project.lists.entries(id, 'terms')) === json;
    const named = project.lists.all().filter((list) => list.kind === 'terms' && list.name === name);
    return named.find(isSame) ?? project.lists.add('terms', name, terms.length, json);
  },
  'keyphrases.export': (input, { pool }, job) => pool.run('exportKeyphrases', input, job),
};
