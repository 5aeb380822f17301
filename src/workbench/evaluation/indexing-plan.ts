import type { AccuracySettings } from '../../contract/evaluation';
import type { ModelDescription } from '../../contract/models';
import { InputError } from '../../core/errors';
import { indexingMethod } from '../../core/indexing/methods';
import type { IndexedDocument } from '../indexing/examples';
import { languageMismatch } from '../indexing/language-mismatch';
import { readForSubjects } from '../indexing/meaning';
import { optionsFor } from '../indexing/method-options';
import { settingFor } from '../indexing/setting';
import { comparersOf, methodOf } from '../indexing/suggesters';
import { comparersFor } from '../indexing/training';
import { describeUnresolved, readGold } from '../models/gold';
import { changesFor } from '../models/vocabulary-changes';
import type { TaskContext } from '../task-context';
import { counted, formatNumber, quoteList } from '../wording';
import { entrantsOf, methodHeading, roughnessOf, storedHeading, type Entrant } from './entrants';
import type { ContenderHeading } from './scoring';

export interface Plan {
  settings: AccuracySettings;
  /** Those that are scored. */
  documents: IndexedDocument[];
  entrants: Entrant<IndexedDocument>[];
  warnings: string[];
  notes: string[];
}

/** An unfinished review may lack right answers, so it is trained on but not scored. */
const canBeScored = ({ isWhole, gold }: IndexedDocument): boolean => isWhole && gold.length > 0;

export async function planAccuracy(settings: AccuracySettings, task: TaskContext): Promise<Plan> {
  const { vocabulary, set } = settings;
  const { briefs, usable, unresolved } = readGold(task, vocabulary, [set]);
  const documents = usable.filter(canBeScored);
  const { name } = task.project.vocabularies.get(vocabulary);
  if (documents.length === 0)
    throw new InputError(
      [
        `No document has subjects from “${name}” to compare suggestions with.`,
        ...describeUnresolved(unresolved),
        'Import records with their subjects, or finish reviewing some documents.',
      ].join(' '),
    );

  const plan: Plan = { settings, documents, entrants: [], warnings: [], notes: [] };
  plan.entrants = entrantsOf(settings, usable, canBeScored, (contender) =>
    'model' in contender
      ? modelHeading(task, plan, contender.model)
      : methodHeading(indexingMethod(contender.method), contender.options),
  );

  const mismatch = languageMismatch(
    task,
    vocabulary,
    documents.map(({ brief }) => brief),
  );
  if (mismatch) plan.warnings.push(mismatch.message);
  plan.notes.push(...roughnessOf(documents.length));
  if (documents.length < briefs.length)
    plan.notes.push(
      `Left out ${formatNumber(briefs.length - documents.length)} of ${counted(briefs.length, 'document')}, for having no usable subject or an unfinished review.`,
    );
  if (unresolved.length > 0)
    plan.notes.push(`${describeUnresolved(unresolved).join(' ')} Such subjects do not count as missed.`);
  const reviewed = documents.filter(({ brief }) => brief.subjects.length === 0).length;
  if (reviewed > 0)
    plan.notes.push(
      `The subjects of ${counted(reviewed, 'document')} come from review alone, which favours whatever made the suggestions.`,
    );
  await readForMeaning(task, plan, usable);
  return plan;
}

/** Fills the cache, since rounds that run side by side would each compute the same vectors. Notes what was used. */
async function readForMeaning(
  task: TaskContext,
  { settings, entrants, notes }: Plan,
  usable: IndexedDocument[],
): Promise<void> {
  const { vocabulary } = settings;
  const briefs = usable.map(({ brief }) => brief);
  const progress = task.stage('Reading the documents for meaning');
  for (const { contender, heading } of entrants) {
    const comparers =
      'model' in contender
        ? comparersOf(task, { vocabulary, model: contender.model })
        : comparersFor(
            task,
            optionsFor(indexingMethod(contender.method), contender.options),
            heading.tested === 'cross-validated' ? usable : [],
          );
    const names = new Set(briefs.flatMap(({ language }) => comparers(language)?.embedder.name ?? []));
    if (names.size === 0) continue;
    notes.push(`${heading.name} also compared meanings, with ${quoteList([...names], 3)}.`);
    for await (const [i] of readForSubjects(
      task,
      { setting: settingFor(task, vocabulary), comparers },
      briefs,
    ))
      progress(i / briefs.length);
  }
}

function modelHeading(task: TaskContext, plan: Plan, id: number): ContenderHeading {
  const { settings, notes } = plan;
  const model = task.project.models.heading<ModelDescription>(id);
  const { name } = model;
  if (model.vocabulary !== settings.vocabulary)
    throw new InputError(`The model “${name}” was not trained for that vocabulary.`);
  methodOf(name, model.description);

  const changes = changesFor(task, model);
  if (changes) notes.push(`The vocabulary has changed since “${name}” was trained: ${changes}.`);
  return storedHeading(task, plan, id, (learned, gold) => learned.symmetricDifference(gold).size === 0);
}
