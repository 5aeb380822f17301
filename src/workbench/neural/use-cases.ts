import { existsSync } from 'node:fs';
import type { NeuralModel, NeuralOutputs } from '../../contract/neural';
import { InputError } from '../../core/errors';
import { Turns } from '../turns';
import type { UseCases } from '../use-case';
import { CATALOGUE, isCalled, type CatalogueEntry } from './catalogue';
import { discard, inPlainWords, installModel } from './install';
import { nativeBytesToFetch } from './native-runtime';
import {
  damagedFile,
  folderOf,
  installedModels,
  modelsFolder,
  stagingFolderOf,
  type InstalledModel,
} from './store';

/** Two installations of one model would write the same files. */
const installing = new Turns();

const describeInstalled = (model: InstalledModel): NeuralModel => ({
  name: model.name,
  kind: model.kind,
  languages: model.languages,
  bytes: model.files.reduce((sum, { bytes }) => sum + bytes, 0),
  licence: model.licence,
  summary: CATALOGUE.find(({ name }) => name === model.name)?.summary ?? '',
  state: damagedFile(model) ? 'damaged' : 'installed',
});

const describeOffered = ({
  name,
  kind,
  languages,
  bytes,
  licence,
  summary,
}: CatalogueEntry): NeuralModel => ({
  ...{ name, kind, languages, bytes, licence, summary },
  state: existsSync(folderOf(name))
    ? 'damaged'
    : existsSync(stagingFolderOf(name))
      ? 'interrupted'
      : 'available',
});

function listModels(): NeuralModel[] {
  const installed = new Map(installedModels().map((model) => [model.name, describeInstalled(model)]));
  return [
    ...new Map([
      ...CATALOGUE.map((entry) => [entry.name, describeOffered(entry)] as const),
      ...installed,
    ]).values(),
  ];
}

async function removeModel(typed: string): Promise<null> {
  const installed = installedModels().filter(({ name }) => isCalled(name, typed));
  const exact = installed.find(({ name }) => name.toLowerCase() === typed.toLowerCase());
  if (!exact && installed.length > 1)
    throw new InputError(
      `More than one model is called “${typed}”. Give its whole name, such as ${installed[0].name}.`,
    );
  const model = exact ?? installed.at(0);
  const name = model?.name ?? CATALOGUE.find((entry) => isCalled(entry.name, typed))?.name ?? typed;
  const folders = [model?.folder ?? folderOf(name), stagingFolderOf(name)];
  if (!(model || /^\w[\w.-]*\/\w[\w.-]*$/.test(name)) || !folders.some((folder) => existsSync(folder)))
    throw new InputError(`No model called “${typed}” is installed.`);
  for (const folder of folders) await discard(folder).catch((error) => Promise.reject(inPlainWords(error)));
  return null;
}

export const NEURAL_USE_CASES: UseCases<keyof NeuralOutputs> = {
  'neural.list': () => ({ folder: modelsFolder(), models: listModels(), engineBytes: nativeBytesToFetch() }),
  'neural.install': async (input, { pool }, job) => {
    const { model, warnings } = await installing.take(() => installModel(input, pool, job));
    return { model: describeInstalled(model), warnings };
  },
  'neural.remove': ({ name }) => removeModel(name),
  'neural.cache': (_, { project }) => project.vectorCache.size(),
  'neural.clearCache': (_, { project }) => {
    project.vectorCache.clear();
    return null;
  },
};
