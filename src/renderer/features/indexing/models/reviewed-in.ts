import type { BatchSummary } from '../../../../contract/review';

/** The batches that have something to teach a model of this vocabulary. */
export const reviewedIn = (batches: BatchSummary[], vocabulary: number | null): BatchSummary[] =>
  batches.filter(
    ({ reviewed, vocabularies }) =>
      reviewed > 0 && vocabularies.some((each) => each.vocabulary === vocabulary),
  );
