import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { neuralKind, type NeuralKind } from '../../contract/neural';
import { InputError } from '../../core/errors';
import { languageName, languageTag } from '../../core/text/language-tags';
import { CATALOGUE, isCalled } from './catalogue';

export const MANIFEST = 'headword.json';

const manifest = z.object({
  name: z.string(),
  kind: neuralKind,
  languages: z.array(z.string()),
  licence: z.string(),
  pooling: z.enum(['mean', 'first']),
  prefix: z.string(),
  mostTokens: z.int().min(8),
  /** 0 for a model that generates. */
  dimensions: z.int(),
  /** A digest of its files and traits. */
  fingerprint: z.string(),
  /** Paths within its folder: an embedding model's one network, or an encoder and then a decoder. */
  networks: z.array(z.string()),
  files: z.array(z.object({ path: z.string(), bytes: z.int(), sha256: z.string() })),
});
export type Manifest = z.infer<typeof manifest>;

export interface InstalledModel extends Manifest {
  folder: string;
}

export interface ModelChoice {
  /** Of the texts. Where it is not known, any model will do. */
  language?: string | null;
  /** By name. */
  model?: string | null;
}

/** Models belong to the user, not to a project. */
export function modelsFolder(): string {
  const { HEADWORD_MODELS, LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  if (HEADWORD_MODELS) return resolve(HEADWORD_MODELS);
  if (process.platform === 'win32')
    return join(LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'Headword', 'models');
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support/Headword/models');
  return join(XDG_DATA_HOME || join(homedir(), '.local/share'), 'headword/models');
}

const folderName = (name: string): string => name.toLowerCase().replace('/', '--');
export const folderOf = (name: string): string => join(modelsFolder(), folderName(name));
/** Where a model's files gather until they are all there and work. */
export const stagingFolderOf = (name: string): string => join(modelsFolder(), '.partial', folderName(name));

export function readManifest(folder: string): InstalledModel | undefined {
  try {
    return { ...manifest.parse(JSON.parse(readFileSync(join(folder, MANIFEST), 'utf8'))), folder };
  } catch {
    return undefined;
  }
}

const preference = ({ name }: InstalledModel): number => {
  const place = CATALOGUE.findIndex((entry) => entry.name === name);
  return place < 0 ? CATALOGUE.length : place;
};

/** In order of preference. */
export function installedModels(): InstalledModel[] {
  const root = modelsFolder();
  if (!existsSync(root) || !statSync(root).isDirectory()) return [];
  return readdirSync(root)
    .sort()
    .flatMap((entry) => readManifest(join(root, entry)) ?? [])
    .sort((a, b) => preference(a) - preference(b));
}

/** The first file that is missing or has another size. */
export const damagedFile = ({ folder, files }: InstalledModel): string | undefined =>
  files.find(({ path, bytes }) => statSync(join(folder, path), { throwIfNoEntry: false })?.size !== bytes)
    ?.path;

const knows = (languages: string[], language: string | null | undefined): boolean => {
  const tag = language ? languageTag(language) : undefined;
  return !tag || languages.length === 0 || languages.includes(tag === 'no' ? 'nb' : tag);
};

const HOW = 'on the Downloads screen, or with: headword models install';

/** Null where none is installed for the language. A model that is named must be there, and any must be whole. */
export function findModel(kind: NeuralKind, { language, model }: ModelChoice = {}): InstalledModel | null {
  const found = installedModels().find((each) =>
    model ? isCalled(each.name, model) : each.kind === kind && knows(each.languages, language),
  );
  if (!found && model) throw new InputError(`The model “${model}” is not installed. Get it ${HOW} ${model}`);
  if (!found) return null;
  if (found.kind !== kind)
    throw new InputError(`The model “${found.name}” is for ${found.kind}, and this needs one for ${kind}.`);
  const damaged = damagedFile(found);
  if (damaged)
    throw new InputError(
      `The model “${found.name}” is damaged: ${damaged} is missing or changed. Install it again, or remove it.`,
    );
  return found;
}

/** As `findModel`, but says what to install. */
export function requireModel(kind: NeuralKind, choice: ModelChoice = {}): InstalledModel {
  const found = findModel(kind, choice);
  if (found) return found;
  const tag = choice.language ? languageTag(choice.language) : undefined;
  const advised = CATALOGUE.find((entry) => entry.kind === kind && knows(entry.languages, tag));
  const needed = `${kind === 'embedding' ? 'an' : 'a'} ${kind} model${tag ? ` for ${languageName(tag)}` : ''}`;
  throw new InputError(
    `This needs ${needed}, and none is installed. Get one ${HOW} ${advised?.name ?? 'NAME'}`,
  );
}
