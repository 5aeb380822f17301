import { hash } from 'node:crypto';
import type { DuplicateGroup } from '../../contract/curation';
import { findDuplicates, OPENING_CHARACTERS } from '../../core/curation/duplicates';
import { fillGaps, fullestFirst } from '../../core/curation/merge';
import { InputError } from '../../core/errors';
import type { DocumentState } from '../../project/documents';
import type { Project } from '../../project/project';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { counted } from '../wording';
import type { BulkChange, SmallChange } from './corpus-writer';
import { changeDocument, documentIn } from './edit-documents';
import { decisionsOn } from './inherit-decisions';
import { applyPatch } from './patches';

const holdsAll = (marked: string[], ids: string[]): boolean => new Set(ids).isSubsetOf(new Set(marked));

export function listDuplicates(
  { corpus: name }: Parsed<'duplicates.find'>,
  task: TaskContext,
): DuplicateGroup[] {
  const { corpora, documents } = task.project;
  const corpus = corpora.named(name).id;
  const numbers = documents.numbersIn(corpus);
  const progress = task.stage('Comparing documents');
  const sketches = numbers.values().map((number, index) => {
    if (index % 1024 === 0) progress(index / numbers.length);
    return documents.sketch(number, OPENING_CHARACTERS);
  });
  const groups = findDuplicates(
    sketches,
    (number) => documents.state(number).text,
    (text) => hash('sha1', text),
  );
  const marked = corpora.distinctRecords(corpus);
  return groups.map(({ numbers, reasons }) => {
    const members = fullestFirst(numbers.map((number) => documents.state(number)));
    const ids = members.map(({ id }) => id);
    return {
      documents: members.map(({ number, id }) => ({ number, id })),
      reasons,
      title: members.find(({ title }) => title)?.title ?? ids[0],
      areDistinct: marked.some((others) => others.includes(ids[0]) && holdsAll(others, ids)),
    };
  });
}

type MergeRequest = Parsed<'duplicates.merge'>;

export function planMerge(
  project: Project,
  { corpus: name, groups }: MergeRequest,
): BulkChange<MergeRequest['groups'][number]> {
  const corpus = project.corpora.named(name);
  return {
    corpus: corpus.id,
    items: groups,
    apply({ numbers, keep }) {
      const members = fullestFirst(
        [...new Set(numbers)].map((number) => documentIn(project, corpus.id, number)),
      );
      const kept = members.find(({ number }) => number === (keep ?? number));
      if (!kept) throw new InputError('The record to keep must be one of those that are merged.');
      const others = members.filter((member) => member !== kept);
      const added = others.flatMap(({ number }) => decisionsOn(project, number));
      return [
        ...(added.length > 0 ? [applyPatch(project, kept, { decisions: { added, removed: [] } })] : []),
        ...changeDocument(project, kept, others.reduce(absorb, kept)),
        ...others.flatMap((other) => changeDocument(project, other, { isDeleted: true })),
      ];
    },
    describe: (merged) => `Merge ${counted(merged, 'group')} of duplicates in “${corpus.name}”`,
  };
}

/** A text or a date brings with it what is known of its origin. */
function absorb(kept: DocumentState, other: DocumentState): DocumentState {
  const merged = fillGaps(kept, other);
  const { language, languageSource, pages, attachment, dateSource } = other;
  return {
    ...kept,
    ...merged,
    ...(merged.text !== kept.text && { language, languageSource, pages, attachment }),
    ...(merged.date !== kept.date && { dateSource }),
  };
}

export function planMark(
  project: Project,
  { corpus: name, numbers, areDistinct }: Parsed<'duplicates.mark'>,
): SmallChange {
  const corpus = project.corpora.named(name).id;
  const ids = numbers.map((number) => documentIn(project, corpus, number).id).sort();
  const before = project.corpora.distinctRecords(corpus);
  const holding = before.filter((others) => holdsAll(others, ids));
  const [removed, added] = areDistinct ? [[], holding.length > 0 ? [] : [ids]] : [holding, []];
  return {
    description: `Mark ${counted(ids.length, 'record')} as ${areDistinct ? 'not' : 'possible'} duplicates`,
    corpus,
    step: { store: 'distinct', corpus, before: removed, after: added },
  };
}
