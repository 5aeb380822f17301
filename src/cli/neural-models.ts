import type { Command } from 'commander';
import type { NeuralModel } from '../contract/neural';
import { counted, formatNumber } from '../workbench/wording';
import { formatRows, type Format, type Layout } from './listing';
import { withSession } from './session';
import { say } from './terminal';
import { warn } from './vocabulary/source';

const megabytes = (bytes: number): string => `${formatNumber(Math.round(bytes / 1e6))} MB`;

const MODELS: Layout<NeuralModel> = {
  fields: ['name', 'kind', 'state', 'languages', 'bytes', 'licence', 'summary'],
  columns: [
    ...(['name', 'kind', 'state'] as const).map((heading) => ({
      heading,
      cell: (model: NeuralModel): string => model[heading],
    })),
    {
      heading: 'languages',
      cell: ({ languages }) =>
        languages.length > 4 ? counted(languages.length, 'language') : languages.join(' '),
    },
    { heading: 'size', numeric: true, cell: ({ bytes }) => megabytes(bytes) },
    { heading: 'licence', cell: ({ licence }) => licence },
  ],
};

export function addNeuralCommands(models: Command): void {
  models
    .command('install <name|folder>')
    .description('install a neural model for all your projects, from Hugging Face or from a folder')
    .action(runInstall);
  models.command('remove <name>').description('remove an installed neural model').action(runRemove);
  models
    .command('clear-cache')
    .description('discard the vectors that neural models have left in a project')
    .requiredOption('--project <file>', 'the project')
    .action(runClearCache);
}

export function listNeuralModels(format: Format): Promise<void> {
  return withSession({ create: false }, async (session) => {
    const { folder, models, engineBytes } = await session.call('neural.list', {});
    process.stdout.write(formatRows(format, MODELS, models));
    if (engineBytes > 0)
      say(`The next download also fetches the engine that runs models quickly (${megabytes(engineBytes)}).`);
    say(`Neural models are kept in ${folder}. For a project’s trained models, give --project.`);
  });
}

function runInstall(source: string): Promise<void> {
  return withSession({ create: false }, async (session) => {
    const { model, warnings } = await session.call('neural.install', { source });
    const { name, kind, bytes, licence } = model;
    warn(warnings);
    say(`“${name}” is installed (${kind}, ${megabytes(bytes)}, licence: ${licence || 'not stated'}).`);
  });
}

function runRemove(name: string): Promise<void> {
  return withSession({ create: false }, async (session) => {
    await session.call('neural.remove', { name });
    say(`Removed “${name}”.`);
  });
}

function runClearCache({ project }: { project: string }): Promise<void> {
  return withSession({ project, create: false }, async (session) => {
    const { vectors } = await session.call('neural.cache', {});
    await session.call('neural.clearCache', {});
    say(`Discarded ${counted(vectors, 'vector')}.`);
  });
}
