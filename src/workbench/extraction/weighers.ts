import { decode } from 'cbor2';
import type { Extracting } from '../../contract/extraction';
import type { ModelDescription } from '../../contract/models';
import { InputError } from '../../core/errors';
import { FEWEST_DOCUMENTS, type Collection } from '../../core/keyphrases/collection';
import type { ExtractionMethod, Weigher } from '../../core/keyphrases/method';
import { extractionMethod } from '../../core/keyphrases/methods';
import { optionsFor } from '../indexing/method-options';
import { requireVersion } from '../models/versions';
import type { TaskContext } from '../task-context';

export interface OpenWeigher {
  weigh: Weigher;
  notes: string[];
}

export const SMALL_COLLECTION = `With fewer than ${FEWEST_DOCUMENTS} documents, passages stand in for documents, and the rarity of English words comes from general language.`;

export function weigherFor(task: TaskContext, using: Extracting, collection: Collection): OpenWeigher {
  const { method, options, learned } = 'model' in using ? readModel(task, using.model) : untrained(using);
  const settings = method.options.parse(optionsFor(method, options));
  return {
    weigh: method.weigher(collection, settings, learned, task.stage('Reading the collection')),
    notes: method.usesCollection && collection.isSmall ? [SMALL_COLLECTION] : [],
  };
}

interface Recipe {
  method: ExtractionMethod;
  options: Record<string, unknown>;
  learned: unknown;
}

function untrained({ method: id, options }: Exclude<Extracting, { model: number }>): Recipe {
  const method = extractionMethod(id);
  if (method.train)
    throw new InputError(`The method ${id} must be trained first. Train a model, and use that.`);
  return { method, options, learned: null };
}

function readModel({ project }: TaskContext, model: number): Recipe {
  const { name, description, vocabulary } = project.models.heading<ModelDescription>(model);
  if (vocabulary !== null) throw new InputError(`The model “${name}” suggests subjects, not keyphrases.`);
  const method = extractionMethodOf(name, description);
  return { method, options: description.options, learned: decode(project.models.learned(model)) };
}

/** The method that can read what a model learned. */
export function extractionMethodOf(
  name: string,
  { method: id, version }: ModelDescription,
): ExtractionMethod {
  const method = extractionMethod(id);
  requireVersion(name, version, method.version);
  return method;
}
