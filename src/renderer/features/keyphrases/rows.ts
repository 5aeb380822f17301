import type { DocumentPhrases, LocatedPhrase, Standing } from '../../../contract/keyphrases';
import type { Table } from '../../../contract/results';

export interface PhraseRow extends LocatedPhrase {
  /** Both are null for a phrase that the method did not give. */
  rank: number | null;
  score: number | null;
  standing: Standing | null;
}

export const isKeyword = (standing: Standing | null | undefined): boolean =>
  standing === 'imported' || standing === 'accepted';

/** The ranked phrases and then the document's others, in an order that no decision changes. */
export function rowsOf({ lists: [ranked], own }: Pick<DocumentPhrases, 'lists' | 'own'>): PhraseRow[] {
  const standings = new Map(own.map(({ key, standing }) => [key, standing]));
  const keys = new Set(ranked.map(({ key }) => key));
  return [
    ...ranked.map((phrase, i) => ({ ...phrase, rank: i + 1, standing: standings.get(phrase.key) ?? null })),
    ...own
      .filter(({ key }) => !keys.has(key))
      .sort((a, b) => a.term.localeCompare(b.term))
      .map((phrase) => ({ ...phrase, rank: null, score: null })),
  ];
}

export const tableOf = (rows: PhraseRow[]): Table => ({
  columns: ['rank', 'keyphrase', 'score', 'in the text', 'standing'],
  rows: rows.map(({ rank, term, score, highlights, standing }) => {
    return [rank, term, score, highlights.length > 0, standing ?? 'suggested'];
  }),
});
