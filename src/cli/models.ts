import type { Command } from 'commander';
import { MODEL_FILES } from '../contract/models';
import { formatNumber } from '../workbench/wording';
import { findModel } from './indexing-options';
import { formatOption, formatRows, type Format, type Layout } from './listing';
import { addNeuralCommands, listNeuralModels } from './neural-models';
import { withSession } from './session';
import { say } from './terminal';
import { findVocabulary, warn } from './vocabulary/source';

interface Row {
  name: string;
  kind: 'subjects' | 'keyphrases';
  method: string;
  vocabulary: string;
  documents: number;
  k: number | string;
  f1: number | string;
  trained: string;
  decisions: number;
  changes: string;
}

const MODELS: Layout<Row> = {
  fields: ['name', 'kind', 'method', 'vocabulary', 'documents', 'k', 'f1', 'trained', 'decisions', 'changes'],
  columns: [
    ...(['name', 'kind', 'method', 'vocabulary'] as const).map((heading) => ({
      heading,
      cell: (row: Row): string => row[heading],
    })),
    { heading: 'documents', numeric: true, cell: ({ documents }) => formatNumber(documents) },
    { heading: 'score', cell: ({ k, f1 }) => (typeof f1 === 'number' ? `F1@${k} ${f1.toFixed(3)}` : '') },
    { heading: 'trained', cell: ({ trained }) => trained.slice(0, 10) },
    { heading: 'decisions since', numeric: true, cell: ({ decisions }) => formatNumber(decisions) },
    { heading: 'changes since', cell: ({ changes }) => changes },
  ],
};

export function addModelCommands(program: Command): void {
  const models = program
    .command('models')
    .description('install pretrained neural models, and manage a project’s trained ones');
  addNeuralCommands(models);
  const add = (usage: string, description: string): Command =>
    models.command(usage).description(description).requiredOption('--project <file>', 'the project');
  models
    .command('list')
    .description(
      'list the neural models on offer and installed or, with --project, that project’s trained models',
    )
    .option('--project <file>', 'the project')
    .addOption(formatOption())
    .action(runList);
  add('export <model>', 'write a trained model to one file')
    .requiredOption('--output <file>', `the file, usually named .${MODEL_FILES.extensions[0]}`)
    .action(runExport);
  add('import <file>', 'add an exported model to a project; a model of subjects needs its vocabulary there')
    .option('--name <name>', 'what to call it (default: its own name)')
    .option('--vocabulary <name>', 'its vocabulary (default: the one that has its concepts)')
    .action(runImport);
  add('delete <model>', 'delete a trained model; its suggestions and decisions stay').action(runDelete);
}

function runList({ project, format }: { project?: string; format: Format }): Promise<void> {
  if (project === undefined) return listNeuralModels(format);
  return withSession({ project, create: false }, async (session) => {
    const vocabularies = await session.call('vocabulary.list', {});
    const changes = await session.call('models.changes', {});
    const rows = (await session.call('models.list', {})).map((model) => ({
      ...model,
      vocabulary: vocabularies.find(({ id }) => id === model.vocabulary)?.name ?? '',
      kind: model.vocabulary === null ? ('keyphrases' as const) : ('subjects' as const),
      k: model.heldOut?.k ?? '',
      f1: model.heldOut?.f1 ?? '',
      trained: model.trainedAt,
      changes: model.isUsable ? (changes[model.id] ?? '') : 'another version of its method',
    }));
    process.stdout.write(formatRows<Row>(format, MODELS, rows));
    if (rows.length === 0) say('The project has no model.');
  });
}

function runExport(given: string, { project, output }: { project: string; output: string }): Promise<void> {
  return withSession({ project, create: false }, async (session) => {
    const { id, name } = await findModel(session, given);
    await session.call('models.export', { model: id, path: output });
    say(`Exported “${name}” to ${output}.`);
  });
}

function runImport(
  path: string,
  options: { project: string; name?: string; vocabulary?: string },
): Promise<void> {
  return withSession({ project: options.project, create: false }, async (session) => {
    const vocabulary =
      options.vocabulary === undefined ? undefined : (await findVocabulary(session, options.vocabulary)).id;
    const { model, warnings } = await session.call('models.import', { path, name: options.name, vocabulary });
    warn(warnings);
    say(`Imported “${model.name}”.`);
  });
}

function runDelete(given: string, { project }: { project: string }): Promise<void> {
  return withSession({ project, create: false }, async (session) => {
    const { id, name } = await findModel(session, given);
    await session.call('models.delete', { model: id });
    say(`Deleted “${name}”.`);
  });
}
