import type { Overview, ValueCount } from '../../contract/browsing';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { browsedDocuments } from './list-documents';

const MOST_YEAR_BARS = 60;
const MOST_LENGTH_BARS = 20;
/** The longest hundredth share one bar, so that a single book does not flatten the rest. */
const USUAL_SHARE = 0.99;

export function surveyDocuments({ set }: Parsed<'documents.overview'>, { project }: TaskContext): Overview {
  const numbers = browsedDocuments(project, set);
  const part = (name: 'date' | 'language' | 'words'): (string | number | null)[] =>
    project.fields.partOfEach(numbers, name);
  const years = part('date').flatMap((date) => (date === null ? [] : Number(String(date).slice(0, 4))));
  return {
    years: histogram(years, MOST_YEAR_BARS, 1, 4),
    undated: numbers.length - years.length,
    languages: [...Map.groupBy(part('language'), String)]
      .map(([value, { length }]) => ({ value, documents: length }))
      .sort((a, b) => b.documents - a.documents),
    lengths: histogram(part('words').map(Number), MOST_LENGTH_BARS, USUAL_SHARE, 1),
  };
}

/** Equal ranges of a round width over the lowest `share` of the values, and one open range for any others. */
function histogram(values: number[], mostBars: number, share: number, digits: number): ValueCount[] {
  if (values.length === 0) return [];
  const ordered = Int32Array.from(values).sort();
  const [least, most] = [ordered[0], ordered[Math.ceil(share * ordered.length) - 1]];
  let width = 1;
  for (let step = 0; most - least >= width * mostBars; step++) width *= [2, 2.5, 2][step % 3];
  const first = Math.floor(least / width);
  const closed = Math.floor(most / width) - first + 1;
  const counts = new Array<number>(closed + 1).fill(0);
  for (const value of ordered) counts[Math.min(closed, Math.floor(value / width) - first)]++;
  if (counts[closed] === 0) counts.pop();

  const written = (value: number): string => String(value).padStart(digits, '0');
  return counts.map((documents, bar) => {
    const from = (first + bar) * width;
    const to = bar === closed ? '..' : width > 1 ? `..${written(from + width - 1)}` : '';
    return { value: written(from) + to, documents };
  });
}
