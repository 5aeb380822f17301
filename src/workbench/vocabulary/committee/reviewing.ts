import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import type { Obstacles, SheetReview } from '../../../contract/committee';
import { InputError } from '../../../core/errors';
import { Thesaurus } from '../../../core/vocabulary/thesaurus';
import { withSource } from '../../../formats/files/with-source';
import type { TaskContext } from '../../task-context';
import type { Parsed } from '../../use-case';
import { counted } from '../../wording';
import { startEditing } from '../editing';
import { graphAt, openVocabulary, type OpenVocabulary } from '../open-vocabulary';
import { planEdit, type Plan } from '../plan';
import { carryOut } from './carry-out';
import { compareRow, type Motion } from './compare-row';
import { Listing } from './listing';
import { matchRows } from './match-rows';
import { Names } from './names';
import { readReturned } from './returned';
import { ROUNDS, type Round } from './round';

interface Review {
  token: string;
  revision: number;
  file: string;
  language: string;
  motions: Motion[];
}

const reviews = new WeakMap<OpenVocabulary, Review>();

export async function reviewSheet(
  { vocabulary, path, encoding }: Parsed<'committee.read'>,
  task: TaskContext,
): Promise<SheetReview> {
  const rounds = task.project.vocabularyRecords.all<Round>(vocabulary, ROUNDS);
  const returned = await withSource(path, encoding, task.stage('Reading the sheet'), (source, keepAlive) =>
    readReturned(source, rounds, keepAlive),
  );
  const { round, columns, warnings } = returned;
  const open = openVocabulary(task, vocabulary);
  const progress = task.stage('Comparing');
  const now = new Listing(open.thesaurus, round);
  const sent =
    round.revision === open.revision
      ? now
      : new Listing(new Thesaurus(graphAt(task, open, round.revision)), round);
  const rows = matchRows(returned, sent, now);
  const sides = { columns, sent, now, names: new Names(rows, sent, now) };
  const distinct = new Map<string, Motion>();
  rows.forEach((row, i) => {
    progress(i / rows.length);
    for (const motion of compareRow(row, sides))
      if (!distinct.has(motion.identity)) distinct.set(motion.identity, motion);
  });
  const motions = [...distinct.values()];
  const token = randomUUID();
  reviews.set(open, {
    token,
    revision: open.revision,
    file: basename(path),
    language: round.languages[0],
    motions,
  });
  const proposals = motions.map(
    ({ group, label, place, kind, lines, conflict, caution, fault, isSuggested }) => ({
      group,
      label,
      place,
      kind,
      lines,
      conflict,
      caution,
      fault,
      isSuggested,
    }),
  );
  return { token, sentAt: round.sentAt, proposals, warnings };
}

export function weighSheet(input: Parsed<'committee.weigh'>, task: TaskContext): Obstacles {
  const { open, review, motions } = accepted(input, task);
  return carryOut(startEditing(task, open, review.language), motions, task.stage('Trying the changes'))
    .obstacles;
}

export function planSheet(input: Parsed<'committee.apply'>, task: TaskContext): Plan {
  const { open, review, motions } = accepted(input, task);
  const editing = startEditing(task, open, review.language);
  const { obstacles, created } = carryOut(editing, motions, task.stage('Making the changes'));
  const [obstacle] = Object.values(obstacles);
  if (obstacle) throw new InputError(obstacle);
  const description = `Accept ${counted(motions.size, 'change')} from ${review.file}`;
  return planEdit(open, editing.editor, review.language, { description, created });
}

function accepted(
  input: Parsed<'committee.weigh'>,
  task: TaskContext,
): { open: OpenVocabulary; review: Review; motions: Map<number, Motion> } {
  const open = openVocabulary(task, input.vocabulary);
  const review = reviews.get(open);
  if (review?.token !== input.token || review.revision !== open.revision)
    throw new InputError('That comparison is out of date. Read the sheet again.');
  const wanted = new Set(input.accepted);
  return {
    open,
    review,
    motions: new Map([...review.motions.entries()].filter(([index]) => wanted.has(index))),
  };
}
