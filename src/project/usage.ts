import type { Decision } from './assignments';
import type { DocumentBrief } from './documents';
import { Store } from './store';

type DecisionBrief = Pick<Decision, 'concept' | 'verdict' | 'at'> & { document: number };

/** Deleted documents wait in corpora that have no name. */
const IS_PRESENT =
  '(SELECT name NOTNULL FROM document JOIN corpus ON corpus.id = corpus WHERE number = document)';

/** Assignments looked up by concept, in the documents that are not deleted. */
export class Usage extends Store {
  /** The next documents after a number, in order. */
  recordsAfter(number: number, limit: number): Pick<DocumentBrief, 'number' | 'language' | 'subjects'>[] {
    return this.sql<{ number: number; language: string; subjects: string }>(
      `SELECT number, language, subjects
       FROM document CROSS JOIN corpus ON corpus.id = corpus CROSS JOIN content ON document = number
       WHERE number > ? AND name NOTNULL ORDER BY number LIMIT ?`,
    )
      .all(number, limit)
      .map((row) => ({ ...row, subjects: JSON.parse(row.subjects) }));
  }

  decided(vocabulary: number, concepts: string[]): DecisionBrief[] {
    return this.sql<DecisionBrief>(
      `SELECT document, concept, verdict, at FROM json_each(?) CROSS JOIN decision ON concept = value
       WHERE vocabulary = ? AND ${IS_PRESENT}`,
    ).all(JSON.stringify(concepts), vocabulary);
  }

  /** Of the documents that no one has finished with. */
  suggested(vocabulary: number, concepts: string[]): number[] {
    return this.sql<number>(
      `SELECT DISTINCT document FROM json_each(?) CROSS JOIN suggestion ON concept = value
       WHERE vocabulary = ? AND ${IS_PRESENT} AND NOT EXISTS
         (SELECT 1 FROM reviewed WHERE reviewed.document = suggestion.document AND reviewed.vocabulary = suggestion.vocabulary)`,
    )
      .pluck()
      .all(JSON.stringify(concepts), vocabulary);
  }
}
