import { basename } from 'node:path';
import { decode } from 'cbor2';
import type { ModelDescription } from '../../contract/models';
import { InputError } from '../../core/errors';
import { Collection } from '../../core/keyphrases/collection';
import { Lexicon } from '../../core/text/lexicon';
import { recordedModels } from '../extraction/pretrained';
import { extractionMethodOf, openWeigher } from '../extraction/weighers';
import { settingFor } from '../indexing/setting';
import { methodOf } from '../indexing/suggesters';
import { exportFile } from '../results/exporting';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { catalogueOf } from '../vocabulary/catalogues';
import { openVocabulary } from '../vocabulary/open-vocabulary';
import { packModel, readModelFile, type ModelFile } from './model-file';
import type { NewModel } from './new-model';
import { describeChanges, type StoredTraining } from './vocabulary-changes';

/** Of the concepts that a model learned. With fewer it is another vocabulary, not another edition. */
const LEAST_SHARED = 0.5;

export function exportModel(
  { model, path }: Parsed<'models.export'>,
  { project }: TaskContext,
): Promise<null> {
  const { name, vocabulary, description } = project.models.heading<ModelDescription>(model);
  const file = packModel({
    name,
    vocabularyName: vocabulary === null ? null : project.vocabularies.get(vocabulary).name,
    description,
    training: project.models.training<StoredTraining>(model),
    learned: project.models.learned(model),
  });
  return exportFile(path, file);
}

export async function readModel(input: Parsed<'models.import'>, task: TaskContext): Promise<NewModel> {
  const file = await readModelFile(input.path);
  const { name, training, learned } = file;
  const lacking = embedderWarnings(task, file);
  if (file.vocabularyName === null) return { ...keyphraseModelOf(file, input), warnings: lacking };
  const method = methodOf(name, file.description);
  const vocabulary = vocabularyFor(task, file, input.vocabulary);
  const setting = settingFor(task, vocabulary);
  requireReadable(input.path, () => method.suggester(decode(learned), setting));
  const open = openVocabulary(task, vocabulary);
  const changes = describeChanges(training.concepts, catalogueOf(task, open));
  const description = { ...file.description, revision: changes ? null : open.revision, isImported: true };
  const warnings = changes
    ? [`“${open.settings.name}” differs from the vocabulary that the model was trained with: ${changes}.`]
    : [];
  return { name, vocabulary, description, training, learned, warnings: [...warnings, ...lacking] };
}

/** A model may be imported before the embedding model that it needs is installed. */
function embedderWarnings(task: TaskContext, { name, description: { embedder } }: ModelFile): string[] {
  try {
    if (embedder) recordedModels(task, name, embedder);
    return [];
  } catch (error) {
    if (error instanceof InputError) return [error.message];
    throw error;
  }
}

function keyphraseModelOf(
  { name, description, training, learned }: ModelFile,
  input: Parsed<'models.import'>,
): NewModel {
  if (input.vocabulary !== undefined)
    throw new InputError(`“${name}” finds keyphrases, so it has no vocabulary.`);
  const method = extractionMethodOf(name, description);
  const { options, embedder } = description;
  requireReadable(input.path, () => {
    const model = { name, embedder, learned: decode(learned) };
    openWeigher({ method, options, model }, new Collection([], new Lexicon()), () => {});
  });
  return {
    name,
    vocabulary: null,
    description: { ...description, isImported: true },
    training,
    learned,
    warnings: [],
  };
}

function requireReadable(path: string, open: () => unknown): void {
  try {
    open();
  } catch {
    throw new InputError(`${basename(path)} is damaged. Export the model again.`);
  }
}

function vocabularyFor(task: TaskContext, { training, vocabularyName }: ModelFile, chosen?: number): number {
  const learned = [...new Set(training.documents.flatMap(({ gold }) => gold))];
  const { vocabularies } = task.project;
  const [best] = (chosen === undefined ? vocabularies.all() : [vocabularies.get(chosen)])
    .map(({ id, name }) => {
      const { thesaurus } = openVocabulary(task, id);
      const shared = learned.filter((uri) => thesaurus.isConcept(uri)).length;
      return { id, shared, isNamesake: Number(name === vocabularyName) };
    })
    .sort((a, b) => b.shared - a.shared || b.isNamesake - a.isNamesake);
  if (best && best.shared >= LEAST_SHARED * learned.length) return best.id;
  throw new InputError(
    `${chosen === undefined ? 'No vocabulary in this project has' : 'That vocabulary lacks'} the model’s concepts, such as ${learned[0]}. ` +
      `Export “${vocabularyName}” from the project that the model came from, import it here, and try again.`,
  );
}
