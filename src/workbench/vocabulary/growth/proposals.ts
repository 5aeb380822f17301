import type { ConceptSketch, GrowthOutputs, MappingList, ProposalList } from '../../../contract/growth';
import { InputError } from '../../../core/errors';
import { LabelIndexes, type LabelIndex } from '../../../core/vocabulary/growth/label-index';
import { howJoined, obstacleTo } from '../../../core/vocabulary/growth/links';
import { Observations } from '../../../core/vocabulary/growth/observations';
import { LIKELY, linkKey, type Evidence, type Proposed } from '../../../core/vocabulary/growth/proposal';
import { proposeBroader } from '../../../core/vocabulary/growth/propose-broader';
import {
  duplicatesByMeaning,
  mappingsByMeaning,
  parentsByMeaning,
} from '../../../core/vocabulary/growth/propose-by-meaning';
import { proposeMappings } from '../../../core/vocabulary/growth/propose-mappings';
import { proposeRelated } from '../../../core/vocabulary/growth/propose-related';
import { proposeSynonyms } from '../../../core/vocabulary/growth/propose-synonyms';
import { isUsableIn } from '../../../core/vocabulary/growth/wording';
import type { Term } from '../../../core/vocabulary/terms';
import { someDocumentsOf } from '../../corpora/document-sets';
import { readLexicon } from '../../selection/stored-text';
import type { TaskContext } from '../../task-context';
import type { Parsed } from '../../use-case';
import { catalogueOf } from '../catalogues';
import { openVocabulary, type OpenVocabulary } from '../open-vocabulary';
import { scan } from './corpus-scan';
import { embeddedLabels } from './meanings';
import { quoteAll } from './quotations';
import { RECORD } from './records';

/** More than anyone judges at a sitting, and few enough to check again after every key. */
const MOST_LISTED = 300;
const MOST_SKETCHED = 8;

/** Leaves out what is there already, what was dismissed, and what could not be made. */
function* admit(
  proposed: Proposed[],
  open: OpenVocabulary,
  withDismissed: boolean,
  task: TaskContext,
): Generator<Proposed> {
  const { thesaurus, settings } = open;
  const dismissed = new Set(
    withDismissed ? [] : task.project.vocabularyRecords.keys(settings.id, RECORD.dismissal),
  );
  const progress = task.stage('Checking the proposals');
  for (const [i, one] of proposed.entries()) {
    progress(i / proposed.length);
    const { link } = one;
    if (!dismissed.has(linkKey(link)) && !howJoined(thesaurus, link) && !obstacleTo(thesaurus, link))
      yield one;
  }
}

function sketch({ thesaurus }: OpenVocabulary, uri: Term, language: string): ConceptSketch {
  const notes = thesaurus.notes(uri).filter(({ type }) => type === 'scopeNote' || type === 'definition');
  const synonyms = thesaurus.labels(uri, 'altLabel').filter((label) => isUsableIn(label, language));
  return {
    uri,
    name: thesaurus.name(uri, language),
    vocabulary: null,
    broader: thesaurus
      .broader(uri)
      .slice(0, MOST_SKETCHED)
      .map((parent) => thesaurus.name(parent, language)),
    synonyms: synonyms.slice(0, MOST_SKETCHED).map(({ text }) => text),
    note: notes.find((note) => isUsableIn(note, language))?.text ?? null,
  };
}

function present(
  admitted: Proposed[],
  [here, there]: OpenVocabulary[],
  language: string,
  task: TaskContext,
): ProposalList {
  const listed = admitted.slice(0, MOST_LISTED);
  const cited = new Map(
    listed.flatMap(({ reasons }) => reasons).map((reason) => [reason, reason.cite?.() ?? []]),
  );
  const quotations = quoteAll(task.project, [...cited.values()].flat(), task.stage('Quoting passages'));
  const proposals = listed.map(({ link, strength, reasons }) => ({
    link,
    strength,
    from: here.thesaurus.name(link.concept, language),
    to: link.type === 'altLabel' ? link.text : there.thesaurus.name(link.target, language),
    ends: [
      sketch(here, link.concept, language),
      ...(link.type === 'altLabel'
        ? []
        : [
            {
              ...sketch(there, link.target, language),
              vocabulary: there === here ? null : there.settings.name,
            },
          ]),
    ],
    reasons: reasons.map((reason) => ({
      summary: reason.summary,
      detail: reason.detail,
      quotations: (cited.get(reason) ?? []).flatMap((citation) => quotations.get(citation) ?? []),
    })),
  }));
  return { proposals, hasMore: admitted.length > MOST_LISTED };
}

async function relationsByMeaning(
  open: OpenVocabulary,
  index: LabelIndex,
  task: TaskContext,
): Promise<Record<'parents' | 'duplicates', Evidence[]>> {
  const [labels] = await embeddedLabels(task, [open], index.language);
  return {
    parents: parentsByMeaning(labels, index, task.stage('Looking for parents by meaning')),
    duplicates: duplicatesByMeaning(labels, index, task.stage('Looking for duplicates by meaning')),
  };
}

export async function proposeRelations(
  { of, language, set, withDismissed, byMeaning }: Parsed<'growth.relations'>,
  task: TaskContext,
): Promise<GrowthOutputs['growth.relations']> {
  const open = openVocabulary(task, of);
  const { thesaurus } = open;
  const catalogue = catalogueOf(task, open);
  const seen = new Observations(catalogue, readLexicon(task.project));
  for (const [number, document] of scan(task, set ? someDocumentsOf(task.project, set, 'target') : []))
    seen.read(number, document);

  const indexes = new LabelIndexes(catalogue);
  const pairings = [...seen.cooccurrence.pairings(task.stage('Comparing concepts'))];
  const { parents, duplicates } =
    byMeaning === null
      ? { parents: [], duplicates: [] }
      : await relationsByMeaning(open, indexes.for(byMeaning), task);
  const broader = proposeBroader(seen, pairings, indexes, language, parents, task.stage('Comparing labels'));
  const synonyms = proposeSynonyms(seen, indexes, language, duplicates);
  const dismissed = new Set(task.project.vocabularyRecords.keys(of, RECORD.dismissal));
  const taken = [...broader, ...synonyms].flatMap(({ link, strength }) =>
    link.type !== 'altLabel' && strength >= LIKELY && !dismissed.has(linkKey(link))
      ? [linkKey({ ...link, type: 'related' })]
      : [],
  );
  const related = proposeRelated(seen, pairings, new Set(taken), thesaurus);
  const list = (proposed: Proposed[]): ProposalList =>
    present(
      [...admit(proposed, open, withDismissed, task).take(MOST_LISTED + 1)],
      [open, open],
      language,
      task,
    );
  return { broader: list(broader), synonyms: list(synonyms), related: list(related) };
}

export function findMappings(
  { of, other, language, withDismissed }: Omit<Parsed<'growth.mappings'>, 'byMeaning'>,
  task: TaskContext,
): { sure: Proposed[]; proposed: Proposed[]; languages: string[]; sides: OpenVocabulary[] } {
  if (of === other) throw new InputError('A vocabulary cannot be mapped to itself. Choose another.');
  const sides = [of, other].map((id) => openVocabulary(task, id));
  const [ours, theirs] = sides.map((open) => ({
    catalogue: catalogueOf(task, open),
    language: open.settings.language,
  }));
  const { proposed, languages } = proposeMappings(ours, theirs, language, task.stage('Comparing labels'));
  const sure = proposed.filter(({ strength }) => strength === 1);
  return { sure: [...admit(sure, sides[0], withDismissed, task)], proposed, languages, sides };
}

export async function listMappings(
  input: Parsed<'growth.mappings'>,
  task: TaskContext,
): Promise<MappingList> {
  const { language, withDismissed, byMeaning } = input;
  const { sure, proposed, languages, sides } = findMappings(input, task);
  const more =
    byMeaning === null
      ? []
      : mappingsByMeaning(
          await embeddedLabels(task, sides, byMeaning),
          sides.map(({ thesaurus }) => thesaurus),
          proposed,
          byMeaning,
          task.stage('Comparing meanings'),
        );
  const unsure = [...proposed, ...more]
    .filter(({ strength }) => strength < 1)
    .sort((a, b) => b.strength - a.strength);
  const admitted = [...sure, ...admit(unsure, sides[0], withDismissed, task).take(MOST_LISTED + 1)];
  return { ...present(admitted, sides, language, task), sure: sure.length, languages };
}
