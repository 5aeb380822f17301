import { partialInWords } from '../../contract/trend-views';
import { SMALL_PERIOD, type PeriodKeywords } from '../../contract/trends';
import { counted, formatNumber, quoteList } from '../wording';
import type { Timeline } from './timeline';

const MOST_NAMED = 4;

function named(periods: PeriodKeywords[]): string {
  const labels = periods.map(({ label }) => label);
  return labels.length > MOST_NAMED
    ? counted(labels.length, 'period')
    : new Intl.ListFormat('en-GB').format(labels);
}

const are = (count: number): string => (count === 1 ? 'is' : 'are');
const have = ({ length }: unknown[]): string => (length === 1 ? 'has' : 'have');

/** What was left out, and which periods to read with care. */
export function notesOnTrends(timeline: Timeline, periods: PeriodKeywords[]): string[] {
  const { undated, imprecise, outside, by, context, settings, study, stopped } = timeline;
  const notes: string[] = [];
  const leftOut = (documents: number, why: string): void => {
    if (documents > 0)
      notes.push(`${counted(documents, 'document')} ${why} ${are(documents)} left out of the periods.`);
  };
  leftOut(undated, 'without a date');
  leftOut(imprecise, by === 'month' ? 'dated only to a year' : 'dated too loosely to place');
  leftOut(outside, 'from other dates');

  for (const { label, partial } of periods) if (partial) notes.push(partialInWords(label, partial));
  const empty = periods.filter(({ documents }) => documents === 0);
  if (empty.length > 0) notes.push(`${named(empty)} ${have(empty)} no documents.`);
  const small = periods.filter(({ documents }) => documents > 0 && documents < SMALL_PERIOD);
  if (small.length > 0)
    notes.push(
      `${named(small)} ${have(small)} under ${SMALL_PERIOD} documents, so chance plays a large part.`,
    );
  const bare = periods.filter(({ documents, keywords }) => documents > 0 && keywords.length === 0);
  if (bare.length > 0)
    notes.push(`${named(bare)} ${have(bare)} no term in enough documents to be a keyword.`);

  const size = study.counts.scope.target.length;
  if (context === null && periods.some(({ documents }) => documents === size))
    notes.push(
      'One period holds every document, so it has nothing to stand out from. Choose shorter periods.',
    );
  if (context && context.kind !== 'documents') {
    const list = context.kind === 'general' ? 'general language' : 'your frequency list';
    notes.push(`The background includes ${list}, scaled to ${formatNumber(context.words)} words.`);
  }
  if (stopped.size > 0)
    notes.push(`The project’s stop list left out ${counted(stopped.size, 'candidate term')}.`);
  const absent = settings.pinned.filter((text) => study.finder.find(text).length === 0);
  if (absent.length > 0) notes.push(`Pinned, but not found: ${quoteList(absent)}.`);
  return notes;
}
