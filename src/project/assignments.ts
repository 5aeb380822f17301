import { Store } from './store';

export type Verdict = 'accepted' | 'rejected' | 'added';

export interface StoredSuggestion {
  concept: string;
  score: number;
  /** Such as `model economics` or `label matching`. */
  suggestedBy: string;
  /** ISO 8601. */
  at: string;
}

export interface Decision {
  concept: string;
  verdict: Verdict;
  /** Accepted for its score, with no one looking at it. */
  inBulk: boolean;
  score: number | null;
  suggestedBy: string | null;
  decidedBy: string;
  at: string;
}

export interface Review {
  reviewedBy: string;
  at: string;
}

const OF_DOCUMENT = 'vocabulary = ? AND document = ?';
const DECISION =
  'SELECT concept, verdict, in_bulk AS inBulk, score, suggested_by AS suggestedBy, decided_by AS decidedBy, at FROM decision';

type DecisionRow = Omit<Decision, 'inBulk'> & { inBulk: number };
const fromRow = (row: DecisionRow): Decision => ({ ...row, inBulk: row.inBulk === 1 });

/** Suggestions and decisions, under the URIs that they were made with. */
export class Assignments extends Store {
  /** Best first. */
  suggestions(vocabulary: number, document: number): StoredSuggestion[] {
    return this.sql<StoredSuggestion>(
      `SELECT concept, score, suggested_by AS suggestedBy, at FROM suggestion WHERE ${OF_DOCUMENT} ORDER BY score DESC, concept`,
    ).all(vocabulary, document);
  }

  replaceSuggestions(vocabulary: number, document: number, suggestions: StoredSuggestion[]): void {
    this.sql(`DELETE FROM suggestion WHERE ${OF_DOCUMENT}`).run(vocabulary, document);
    const insert = this.sql(
      'INSERT INTO suggestion VALUES ($vocabulary, $document, $concept, $score, $suggestedBy, $at)',
    );
    for (const suggestion of suggestions) insert.run({ vocabulary, document, ...suggestion });
  }

  /** Oldest first. */
  decisions(vocabulary: number, document: number): Decision[] {
    return this.sql<DecisionRow>(`${DECISION} WHERE ${OF_DOCUMENT} ORDER BY at, concept`)
      .all(vocabulary, document)
      .map(fromRow);
  }

  decision(vocabulary: number, document: number, concept: string): Decision | null {
    const query = this.sql<DecisionRow>(`${DECISION} WHERE ${OF_DOCUMENT} AND concept = ?`);
    const row = query.get(vocabulary, document, concept);
    return row ? fromRow(row) : null;
  }

  /** Whether any document has a suggestion or a decision. */
  hasAny(vocabulary: number): boolean {
    const query =
      'SELECT 1 FROM suggestion WHERE vocabulary = ? UNION ALL SELECT 1 FROM decision WHERE vocabulary = ?';
    return this.sql(query).get(vocabulary, vocabulary) !== undefined;
  }

  /** For any document. */
  isDecided(vocabulary: number, concept: string): boolean {
    const query = 'SELECT 1 FROM decision WHERE vocabulary = ? AND concept = ?';
    return this.sql(query).get(vocabulary, concept) !== undefined;
  }

  decide(vocabulary: number, document: number, decision: Decision): void {
    this.sql(
      `INSERT OR REPLACE INTO decision
       VALUES ($vocabulary, $document, $concept, $verdict, $inBulk, $score, $suggestedBy, $decidedBy, $at)`,
    ).run({ vocabulary, document, ...decision, inBulk: Number(decision.inBulk) });
  }

  undecide(vocabulary: number, document: number, concept: string): void {
    this.sql(`DELETE FROM decision WHERE ${OF_DOCUMENT} AND concept = ?`).run(vocabulary, document, concept);
  }

  review(vocabulary: number, document: number): Review | null {
    const query = `SELECT reviewed_by AS reviewedBy, at FROM reviewed WHERE ${OF_DOCUMENT}`;
    return this.sql<Review>(query).get(vocabulary, document) ?? null;
  }

  setReview(vocabulary: number, document: number, review: Review | null): void {
    if (review === null) this.sql(`DELETE FROM reviewed WHERE ${OF_DOCUMENT}`).run(vocabulary, document);
    else
      this.sql('INSERT OR REPLACE INTO reviewed VALUES (?, ?, ?, ?)').run(
        vocabulary,
        document,
        review.reviewedBy,
        review.at,
      );
  }
}
