import { InputError } from '../../../core/errors';
import type { Term } from '../../../core/vocabulary/terms';
import { tidy } from '../../../core/vocabulary/tidy';
import { counted, quoteList } from '../../wording';
import type { Column } from './columns';
import type { Listing } from './listing';
import type { Returned, ReturnedRow } from './returned';
import { rowId } from './round';

export interface MatchedRow extends ReturnedRow {
  /** For a new concept, a placeholder. */
  concept: Term;
  /** A row that is matched by its term may never have shown that concept's values, so its empty cells say nothing. */
  match: 'id' | 'term' | 'new';
  /** The first term that it gives. */
  term?: { text: string; column: Column };
  isRenamed: boolean;
}

/** Two concepts may really swap their terms. */
const MOST_SWAPPED = 2;

export const isPlaceholder = (concept: Term): boolean => concept.startsWith('?');

/** Says which concept each row is about, and warns of the rows that went out and did not come back. */
export function matchRows(
  { round, columns, rows, warnings }: Returned,
  sent: Listing,
  now: Listing,
): MatchedRow[] {
  const termColumns = columns.filter(({ field }) => field === 'term');
  const termOf = ({ cells }: ReturnedRow): MatchedRow['term'] =>
    termColumns.map((column) => ({ column, text: tidy(cells.get(column) ?? '') })).find(({ text }) => text);
  const byId = new Map(
    [...sent.names.keys()]
      .filter((concept) => sent.hasRow(concept))
      .map((concept) => [rowId(round.code, concept), concept]),
  );
  // A row that was emptied is as good as deleted.
  const filled = rows.filter(
    ({ cells, comments }) => comments.length > 0 || [...cells.values()].some(Boolean),
  );

  const matched = new Map<ReturnedRow, MatchedRow>();
  for (const [id, copies] of Map.groupBy(filled, (row) => row.id)) {
    const concept = byId.get(id);
    if (!concept) continue;
    const all = copies.map((row): MatchedRow => {
      const term = termOf(row);
      return {
        ...row,
        concept,
        match: 'id',
        term,
        isRenamed: term !== undefined && term.text !== sent.cell(concept, term.column),
      };
    });
    // People start a new row by copying an old one, ID and all.
    const original = all.find(({ isRenamed }) => !isRenamed) ?? all[0];
    all.forEach((row, i) => row.term?.text === original.term?.text && matched.set(copies[i], row));
  }
  const renamed = [...matched.values()].filter(({ isRenamed }) => isRenamed);
  refuseShuffled(renamed, sent);

  const newTerms = new Map(renamed.map(({ concept, term }) => [concept, term]));
  const keyOf = (column: Column, text: string): string => `?${column.language} ${text.toLowerCase()}`;
  const namesakes = Map.groupBy(
    [...now.names.keys()].flatMap((concept) =>
      termColumns.map((column) => {
        const term = newTerms.get(concept);
        return {
          concept,
          key: keyOf(column, term?.column === column ? term.text : now.cell(concept, column)),
        };
      }),
    ),
    ({ key }) => key,
  );
  const notes = new Map<string, string[]>();
  const note = (sentence: string, example: string): unknown =>
    notes.get(sentence)?.push(example) ?? notes.set(sentence, [example]);
  for (const row of filled.filter((other) => !matched.has(other))) {
    const term = termOf(row);
    if (!term) {
      note(
        'These rows have neither a term nor an ID, and were not read',
        `${row.place}: ${[...row.comments, ...row.cells.values()].find(Boolean)}`,
      );
      continue;
    }
    const key = keyOf(term.column, term.text);
    const held = namesakes.get(key) ?? [];
    if (held.length > 1) {
      note('These rows have no ID, and their terms fit several concepts, so they were not read', term.text);
      continue;
    }
    if (held.length === 1)
      note(
        'These rows have no ID of their own, and were read as the concepts that already have their terms',
        term.text,
      );
    else if (row.id)
      note(
        'These rows have an ID that is unknown or copied from another row, and were read as new concepts',
        term.text,
      );
    matched.set(row, {
      ...row,
      concept: held[0]?.concept ?? key,
      match: held[0] ? 'term' : 'new',
      term,
      isRenamed: false,
    });
  }
  for (const [sentence, examples] of notes) warnings.push(`${sentence}: ${quoteList(examples)}.`);

  const back = new Set(Array.from(matched.values(), ({ concept }) => concept));
  const missing = [...byId.values()]
    .filter((concept) => !back.has(concept))
    .map((concept) => sent.names.get(concept) ?? '');
  if (missing.length > 0)
    warnings.unshift(
      `${counted(missing.length, 'row')} did not come back: ${quoteList(missing)}. A missing row deletes nothing.`,
    );
  return filled.flatMap((row) => matched.get(row) ?? []);
}

function refuseShuffled(renamed: MatchedRow[], sent: Listing): void {
  const left = new Set(renamed.map(({ concept, term }) => term && sent.cell(concept, term.column)));
  const swapped = renamed.filter(({ term }) => left.has(term?.text));
  if (swapped.length <= MOST_SWAPPED) return;
  const [{ place, term, concept }] = swapped;
  throw new InputError(
    `${swapped.length} rows have the term of one concept and the ID of another: ${place} has “${term?.text}” and the ID of “${sent.names.get(concept)}”. Some columns were probably sorted or shifted without the rest. Undo that in the spreadsheet, or use an earlier copy.`,
  );
}
