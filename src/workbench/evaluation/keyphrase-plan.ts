import type { KeyphraseSettings } from '../../contract/evaluation';
import { CORRECTION_FIELDS } from '../../contract/keyphrases';
import type { ModelDescription } from '../../contract/models';
import { InputError } from '../../core/errors';
import { plainWords } from '../../core/evaluation/phrase-matching';
import { FEWEST_DOCUMENTS } from '../../core/keyphrases/collection';
import { learns } from '../../core/keyphrases/method';
import { anyMethod } from '../../core/keyphrases/methods';
import { someDocumentsOf } from '../corpora/document-sets';
import { extractionMethodOf, SMALL_COLLECTION } from '../extraction/weighers';
import type { TaskContext } from '../task-context';
import { counted, formatNumber } from '../wording';
import {
  entrantsOf,
  methodHeading,
  roughnessOf,
  storedHeading,
  type Entrant,
  type Labelled,
} from './entrants';

export interface KeyphraseDocument extends Labelled {
  /** Its record says that its keywords are stems already. */
  areStems: boolean;
}

export interface KeyphrasePlan {
  /** The whole set, which phrases are weighed against, as they would be in extraction. */
  members: number[];
  /** Those that are scored. */
  documents: KeyphraseDocument[];
  entrants: Entrant<KeyphraseDocument>[];
  warnings: string[];
  notes: string[];
}

/** A model keeps only one of the keywords that share their stems. */
const isSameGold = (learned: Set<string>, gold: Set<string>): boolean => learned.isSubsetOf(gold);

const saysStemmed = (fields: Record<string, unknown>): boolean =>
  Object.entries(fields).some(
    ([name, value]) => /^stemmed$/i.test(name) && /^(true|yes|1)$/i.test(String(value)),
  );

export function planKeyphrases(settings: KeyphraseSettings, task: TaskContext): KeyphrasePlan {
  const { project } = task;
  const members = someDocumentsOf(project, settings.set, 'target');
  const progress = task.stage('Reading the keywords');
  let corrected = 0;
  const documents = project.documents.briefs(members).flatMap((brief, i): KeyphraseDocument[] => {
    progress(i / members.length);
    const gold = brief.keywords.filter((keyword) => plainWords(keyword).length > 0);
    if (gold.length === 0) return [];
    const fields = project.documents.read(brief.number)?.fields ?? {};
    if (CORRECTION_FIELDS.corrected in fields) corrected++;
    return [{ brief, gold, areStems: saysStemmed(fields) }];
  });
  if (documents.length === 0)
    throw new InputError(
      'No document has keywords to compare keyphrases with. Import records with their keywords, or choose a vocabulary to evaluate their subjects.',
    );

  const warnings: string[] = [];
  let usesCollection = false;
  const entrants = entrantsOf(
    settings,
    documents,
    () => true,
    (contender) => {
      if ('method' in contender) {
        const method = anyMethod(contender.method);
        usesCollection ||= method.usesCollection;
        const heading = methodHeading({ ...method, train: learns(method) }, contender.options);
        return { ...heading, technicalName: method.technicalName };
      }
      const { name, description, vocabulary } = project.models.heading<ModelDescription>(contender.model);
      if (vocabulary !== null) throw new InputError(`The model “${name}” suggests subjects, not keyphrases.`);
      const method = extractionMethodOf(name, description);
      usesCollection ||= method.usesCollection;
      return {
        ...storedHeading(task, { settings, documents, warnings }, contender.model, isSameGold),
        technicalName: method.technicalName,
      };
    },
  );

  const notes = roughnessOf(documents.length);
  if (usesCollection && members.length < FEWEST_DOCUMENTS) notes.push(SMALL_COLLECTION);
  if (documents.length < members.length)
    notes.push(
      `Left out ${formatNumber(members.length - documents.length)} of ${counted(members.length, 'document')}, for having no keywords.`,
    );
  if (corrected > 0)
    notes.push(
      `The keywords of ${counted(corrected, 'document')} were corrected from suggestions, which favours whatever made those.`,
    );
  const stemmed = documents.filter(({ areStems }) => areStems).length;
  const areStems = `The keywords of ${counted(stemmed, 'document')} are marked as stemmed`;
  if (stemmed > 0 && settings.matching === 'exact')
    warnings.push(`${areStems}, so few phrases can match them exactly. Match by stems instead.`);
  else if (stemmed > 0) notes.push(`${areStems}, so they are not stemmed again.`);
  return { members, documents, entrants, warnings, notes };
}
