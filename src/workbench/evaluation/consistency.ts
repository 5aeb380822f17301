import type { ConsistencyResult, ConsistencySettings, Indexer } from '../../contract/evaluation';
import { isGiven } from '../../contract/indexing';

import { InputError } from '../../core/errors';
import { hooper, overlapOf, rolling } from '../../core/evaluation/agreement';
import { estimate } from '../../core/evaluation/bootstrap';
import { mean } from '../../core/evaluation/measures';
import type { DocumentBrief } from '../../project/documents';
import { fieldNamed, someDocumentsOf } from '../corpora/document-sets';
import { AssignmentReader } from '../indexing/assignments';
import type { TaskContext } from '../task-context';
import { openVocabulary } from '../vocabulary/open-vocabulary';
import { counted, quoteList } from '../wording';
import { disagreements, packComparisons, type Comparisons, type GoldDocument } from './comparisons';
import { nameOfSet } from '../vocabulary/growth/quotations';

const SEED = 1;

interface Work {
  name: string;
  /** By id. Only those that were given a subject. */
  documents: Map<string, GoldDocument>;
  unresolved: Set<string>;
}

function nameOf({ set, source }: Indexer): string {
  const where = nameOfSet(set);
  if (source.from === 'record') return `Records in ${where}`;
  return source.from === 'field' ? `${source.field} in ${where}` : `${source.by ?? 'Review'} in ${where}`;
}

/** Where the subjects are kept. */
const placeOf = ({ set, source }: Indexer): string =>
  JSON.stringify([
    set.corpus.toLowerCase(),
    source.from,
    source.from === 'field' && source.field.toLowerCase(),
  ]);

function workOf(indexer: Indexer, vocabulary: number, task: TaskContext): Work {
  const { project } = task;
  const { set, source } = indexer;
  const reader = new AssignmentReader(task, vocabulary);
  const work: Work = { name: nameOf(indexer), documents: new Map(), unresolved: new Set() };
  const field =
    source.from === 'field' && fieldNamed(project, project.corpora.named(set.corpus), source.field);

  function subjectsOf(brief: DocumentBrief): string[] {
    if (source.from === 'review') {
      const review = project.assignments.review(vocabulary, brief.number);
      if (!review || (source.by ?? review.reviewedBy) !== review.reviewedBy) return [];
      return reader
        .read(brief)
        .assignments.filter(isGiven)
        .map(({ uri }) => uri);
    }
    const subjects = field
      ? listed(project.documents.read(brief.number)?.fields[field] ?? [])
      : brief.subjects;
    const { assignments, unresolved } = reader.read({ ...brief, subjects });
    for (const written of unresolved) work.unresolved.add(written);
    return assignments.filter(({ isInRecord }) => isInRecord).map(({ uri }) => uri);
  }

  const briefs = project.documents.briefs(someDocumentsOf(project, set, 'target'));
  const progress = task.stage('Reading the subjects');
  briefs.forEach((brief, i) => {
    progress(i / briefs.length);
    const gold = subjectsOf(brief);
    if (gold.length > 0) work.documents.set(brief.id, { ...brief, gold });
  });
  if (work.documents.size > 0) return work;
  const cause =
    source.from === 'review'
      ? ' Only finished reviews count.'
      : work.unresolved.size > 0
        ? ` No single concept is named by ${quoteList([...work.unresolved])}.`
        : '';
  throw new InputError(
    `“${work.name}” has no subjects from “${project.vocabularies.get(vocabulary).name}”.${cause}`,
  );
}

const listed = (value: string | string[]): string[] =>
  [value]
    .flat()
    .flatMap((text) => text.split(/[;|\n]/))
    .map((part) => part.trim())
    .filter(Boolean);

export function compareIndexers(
  settings: ConsistencySettings,
  task: TaskContext,
): { result: ConsistencyResult; comparisons: Comparisons } {
  const { vocabulary, indexers } = settings;
  const [first, second] = indexers.map((indexer) => workOf(indexer, vocabulary, task));
  if (placeOf(indexers[0]) === placeOf(indexers[1]))
    throw new InputError(
      'Both indexers are the same: a document has one record and one review. Choose another corpus or source for one of them.',
    );
  const documents = [...first.documents.values()].filter(({ id }) => second.documents.has(id));
  if (documents.length === 0) {
    const [ours, theirs] = [first, second].map((work) => quoteList([...work.documents.keys()], 3));
    throw new InputError(
      `No document was indexed by both. Documents are matched by id: the first indexer has ${ours}, and the second has ${theirs}.`,
    );
  }
  const partners = documents.map(({ id }) => second.documents.get(id) as GoldDocument);
  const overlaps = documents.map(({ gold }, i) => overlapOf(gold, partners[i].gold));
  const {
    thesaurus,
    settings: { language },
  } = openVocabulary(task, vocabulary);
  const labelOf = (uri: string): string => thesaurus.name(uri, language);

  const compareTitles = new Intl.Collator('en', { sensitivity: 'base', ignorePunctuation: true }).compare;
  const retitled = documents.filter(
    ({ title }, i) => title && partners[i].title && compareTitles(title, partners[i].title) !== 0,
  );
  const alone = first.documents.size + second.documents.size - 2 * documents.length;
  const unresolved = [...first.unresolved.union(second.unresolved)];
  const result: ConsistencyResult = {
    kind: 'consistency',
    settings,
    documents: documents.length,
    indexers: [documents, partners].map((side, i) => ({
      name: [first, second][i].name,
      perDocument: mean(side.map(({ gold }) => gold.length)),
    })),
    rolling: estimate(overlaps.map(rolling), SEED),
    hooper: estimate(overlaps.map(hooper), SEED),
    disagreements: disagreements(overlaps, ({ onlyFirst, onlySecond }) => onlyFirst + onlySecond, labelOf),
    warnings:
      retitled.length === 0
        ? []
        : [
            `The titles differ in ${counted(retitled.length, 'pair')} of records with the same id, such as “${retitled[0].id}”. They may not be the same documents.`,
          ],
    notes: [
      indexers.some(({ source }) => source.from === 'review') &&
        'A review starts from the record’s subjects and from suggestions, so it agrees with those more than independent work would.',
      alone > 0 && `Left out ${counted(alone, 'document')} that only one of them indexed.`,
      unresolved.length > 0 && `Left out subjects that name no single concept: ${quoteList(unresolved)}.`,
    ].filter((note) => note !== false),
  };
  return {
    result,
    comparisons: packComparisons(
      documents,
      [partners.map(({ gold }) => gold.map((answer) => ({ answer })))],
      null,
      labelOf,
    ),
  };
}
