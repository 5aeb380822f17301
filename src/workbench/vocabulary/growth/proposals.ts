import type { ConceptSketch, GrowthOutputs, MappingList, ProposalList } from '../../../contract/growth';
import { InputError } from '../../../core/errors';
import { LabelIndexes } from '../../../core/vocabulary/growth/label-index';
import { howJoined, obstacleTo } from '../../../core/vocabulary/growth/links';
import { Observations } from '../../../core/vocabulary/growth/observations';
import { LIKELY, linkKey, type Proposed } from '../../../core/vocabulary/growth/proposal';
import { proposeBroader } from '../../../core/vocabulary/growth/propose-broader';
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

export function proposeRelations(
  { of, language, set, withDismissed }: Parsed<'growth.relations'>,
  task: TaskContext,
): GrowthOutputs['growth.relations'] {
  const open = openVocabulary(task, of);
  const { thesaurus } = open;
  const catalogue = catalogueOf(task, open);
  const seen = new Observations(catalogue, readLexicon(task.project));
  for (const [number, document] of scan(task, set ? someDocumentsOf(task.project, set, 'target') : []))
    seen.read(number, document);

  const indexes = new LabelIndexes(catalogue);
  const pairings = [...seen.cooccurrence.pairings(task.stage('Comparing concepts'))];
  const broader = proposeBroader(seen, pairings, indexes, language, task.stage('Comparing labels'));
  const synonyms = proposeSynonyms(seen, indexes, language);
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
  { of, other, language, withDismissed }: Parsed<'growth.mappings'>,
  task: TaskContext,
): { sure: Proposed[]; unsure: Iterable<Proposed>; languages: string[]; sides: OpenVocabulary[] } {
  if (of === other) throw new InputError('A vocabulary cannot be mapped to itself. Choose another.');
  const sides = [of, other].map((id) => openVocabulary(task, id));
  const [ours, theirs] = sides.map((open) => ({
    catalogue: catalogueOf(task, open),
    language: open.settings.language,
  }));
  const { proposed, languages } = proposeMappings(ours, theirs, language, task.stage('Comparing labels'));
  const [sure, unsure] = [true, false].map((isSure) =>
    admit(
      proposed.filter(({ strength }) => (strength === 1) === isSure),
      sides[0],
      withDismissed,
      task,
    ),
  );
  return { sure: [...sure], unsure, languages, sides };
}

export function listMappings(input: Parsed<'growth.mappings'>, task: TaskContext): MappingList {
  const { sure, unsure, languages, sides } = findMappings(input, task);
  const admitted = [...sure, ...Iterator.from(unsure).take(MOST_LISTED + 1)];
  return { ...present(admitted, sides, input.language, task), sure: sure.length, languages };
}
