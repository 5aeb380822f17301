import { Decisions, type Decision } from '../../../core/vocabulary/growth/decisions';
import type { Project } from '../../../project/project';

/** The kinds of record, and what each is keyed by. */
export const RECORD = {
  /** A `Decision`, by language and folded term. */
  decision: 'decision',
  /** The `Warrant` behind a decision, under the same key. It is apart so that decisions are quick to read. */
  decisionWarrant: 'decision-warrant',
  /** A list of `Warrant`, by concept. */
  gathered: 'warrant',
  /** `true`, by the name of the documents that warrant was gathered from. */
  searched: 'warrant-source',
  /** `true`, by the two ends of a proposal. */
  dismissal: 'dismissal',
};

export const readDecisions = (project: Project, vocabulary: number): Decisions =>
  new Decisions(project.vocabularyRecords.all<Decision>(vocabulary, RECORD.decision));
