import type { Assignment } from '../../contract/indexing';
import type { Catalogue } from '../../core/vocabulary/browse/catalogue';
import type { Term } from '../../core/vocabulary/terms';
import type { DocumentBrief } from '../../project/documents';
import type { Project } from '../../project/project';
import type { TaskContext } from '../task-context';
import { catalogueOf } from '../vocabulary/catalogues';
import { openVocabulary } from '../vocabulary/open-vocabulary';
import { SubjectResolver } from './resolve-subject';
import { Succession } from './succession';

export interface DocumentAssignments {
  /** One for each concept: the record's subjects, then decisions, then suggestions from the best. */
  assignments: Assignment[];
  /** The record's subjects that name no concept of this vocabulary. */
  unresolved: string[];
  isReviewed: boolean;
}

const BLANK = { isInRecord: false, inBulk: false, score: null, suggestedBy: null, decidedBy: null, at: null };

/** Reads a document's subjects in one vocabulary. A decision outranks the record, and both outrank a suggestion. */
export class AssignmentReader {
  readonly catalogue: Catalogue;
  private readonly project: Project;
  private readonly vocabulary: number;
  private readonly resolver: SubjectResolver;
  private readonly succession: Succession;

  constructor(task: TaskContext, vocabulary: number) {
    this.project = task.project;
    this.vocabulary = vocabulary;
    this.catalogue = catalogueOf(task, openVocabulary(task, vocabulary));
    this.resolver = new SubjectResolver(this.catalogue);
    this.succession = new Succession(this.catalogue);
  }

  read({
    number,
    subjects,
    language,
  }: Pick<DocumentBrief, 'number' | 'subjects' | 'language'>): DocumentAssignments {
    const stored = this.project.assignments;
    const found = new Map<Term, Assignment>();
    const enter = (concept: Term, change: (old: Assignment | undefined) => Partial<Assignment>): void => {
      for (const uri of this.succession.carry(concept)) {
        const old = found.get(uri);
        const storedAs = [...new Set([...(old?.storedAs ?? []), concept])];
        found.set(uri, { ...BLANK, uri, state: 'suggested', ...old, ...change(old), storedAs });
      }
    };

    const unresolved: string[] = [];
    for (const written of subjects) {
      const concept = this.resolver.resolve(written, language);
      if (concept === null) unresolved.push(written);
      else enter(concept, () => ({ state: 'catalogued', isInRecord: true }));
    }
    for (const { concept, verdict, ...decision } of stored.decisions(this.vocabulary, number)) {
      enter(concept, (old) => {
        // Where two concepts were merged, a document that was given either one has the result.
        const isOverruled =
          old && verdict === 'rejected' && old.state !== 'rejected' && !old.storedAs.includes(concept);
        return isOverruled ? {} : { state: verdict, ...decision };
      });
    }
    for (const { concept, ...suggestion } of stored.suggestions(this.vocabulary, number))
      enter(concept, (old) => (old ? {} : suggestion));

    const isReviewed = stored.review(this.vocabulary, number) !== null;
    return { assignments: [...found.values()], unresolved, isReviewed };
  }
}
