import type { Assignment } from '../../contract/indexing';
import type { Catalogue } from '../../core/vocabulary/browse/catalogue';
import type { Term } from '../../core/vocabulary/terms';
import type { DocumentBrief } from '../../project/documents';
import type { Project } from '../../project/project';
import type { TaskContext } from '../task-context';
import { catalogueOf } from '../vocabulary/catalogues';
import { openVocabulary } from '../vocabulary/open-vocabulary';
import { coverageOf } from './exclusions';
import { SubjectResolver } from './resolve-subject';
import { SHARES, Succession, type Share } from './succession';

export interface DocumentAssignments {
  /** One for each concept: the record's subjects, then decisions, then suggestions from the best. */
  assignments: Assignment[];
  /** The record's subjects that name no concept of this vocabulary. */
  unresolved: string[];
  isReviewed: boolean;
}

type Indexed = Pick<DocumentBrief, 'number' | 'subjects' | 'language'>;

const BLANK = { isInRecord: false, inBulk: false, score: null, suggestedBy: null, decidedBy: null, at: null };

/** Reads a document's subjects in one vocabulary. A decision outranks the record, and both outrank a suggestion. */
export class AssignmentReader {
  readonly catalogue: Catalogue;
  readonly succession: Succession;
  private readonly project: Project;
  private readonly vocabulary: number;
  private readonly resolver: SubjectResolver;
  private readonly excluded: Set<Term>[];

  constructor(task: TaskContext, vocabulary: number) {
    const open = openVocabulary(task, vocabulary);
    this.project = task.project;
    this.vocabulary = vocabulary;
    this.catalogue = catalogueOf(task, open);
    this.resolver = new SubjectResolver(this.catalogue);
    this.succession = new Succession(this.catalogue);
    this.excluded = coverageOf(task, open).map(([, covered]) => covered);
  }

  read({ number, subjects, language }: Indexed): DocumentAssignments {
    const stored = this.project.assignments;
    const shares = this.shares(number);
    const found = new Map<Term, Assignment>();
    const sharedAt = new Map<Term, string>();
    const enter = (
      concept: Term,
      change: (old: Assignment | undefined) => Partial<Assignment>,
      share?: Share,
    ): void => {
      for (const uri of this.succession.carry(concept, share)) {
        const old = found.get(uri);
        // Each part of a split is decided on by itself.
        const storedAs = [...new Set([...(old?.storedAs ?? []), share ? uri : concept])];
        found.set(uri, { ...BLANK, uri, state: 'suggested', ...old, ...change(old), storedAs });
        if (share) sharedAt.set(uri, share.at);
      }
    };

    const unresolved: string[] = [];
    for (const written of subjects) {
      const share = shares.get(written);
      const concept = share ? written : this.resolver.resolve(written, language);
      if (concept === null) unresolved.push(written);
      else enter(concept, () => ({ state: 'catalogued', isInRecord: true }), share);
    }
    for (const { concept, verdict, ...decision } of stored.decisions(this.vocabulary, number)) {
      const share = shares.get(concept);
      if (share && verdict !== 'rejected' && decision.at <= share.at) {
        enter(concept, () => ({ state: verdict, ...decision }), share);
        continue;
      }
      // This decision took the place of the one that was shared out, and is about what remains of the concept.
      if (share) enter(concept, (old) => (old ? {} : { state: 'added', at: share.at }), share);
      enter(concept, (old) => {
        if (!old || verdict !== 'rejected' || old.state === 'rejected')
          return { state: verdict, ...decision };
        // Where two concepts were merged, a document that was given either one has the result.
        const isOverruled = !old.storedAs.includes(concept) || decision.at < (sharedAt.get(old.uri) ?? '');
        return isOverruled ? {} : { state: verdict, ...decision };
      });
    }
    for (const { concept, ...suggestion } of stored.suggestions(this.vocabulary, number)) {
      const isMoved = suggestion.at <= (shares.get(concept)?.at ?? '');
      if (!isMoved && this.canSuggest(this.succession.carry(concept)[0]))
        enter(concept, (old) => (old ? {} : suggestion));
    }

    const isReviewed = stored.review(this.vocabulary, number) !== null;
    return { assignments: [...found.values()], unresolved, isReviewed };
  }

  canSuggest(uri: Term): boolean {
    const entry = this.catalogue.entries.get(uri);
    const isCurrent = entry?.kind === 'concept' && entry.status !== 'deprecated';
    return isCurrent && !this.excluded.some((covered) => covered.has(uri));
  }

  /** The document's shares as they would be once it has `to` in place of `concepts`. With no `to`, it keeps them. */
  reshare({ number, subjects, language }: Indexed, concepts: Set<Term>, to: Term[], at: string): Share[] {
    const shares = this.shares(number);
    const standsFor = new Map<string, Term[]>();
    for (const [from, share] of shares) standsFor.set(from, this.succession.carry(from, share));
    for (const written of subjects) {
      const concept = shares.has(written) ? null : this.resolver.resolve(written, language);
      if (concept !== null) standsFor.set(written, this.succession.carry(concept));
    }
    for (const { concept, verdict, at: decidedAt } of this.project.assignments.decisions(
      this.vocabulary,
      number,
    ))
      if (verdict !== 'rejected' && decidedAt > (shares.get(concept)?.at ?? ''))
        standsFor.set(concept, [...(standsFor.get(concept) ?? []), ...this.succession.carry(concept)]);

    for (const [from, now] of standsFor) {
      if (!now.some((uri) => concepts.has(uri))) continue;
      const next = [...new Set(now.flatMap((uri) => (concepts.has(uri) && to.length > 0 ? to : uri)))];
      // A label may come to name another concept, so it gets a share even where the document stays.
      if (next.length === 1 && next[0] === from) shares.delete(from);
      else shares.set(from, { from, to: next, at });
    }
    return [...shares.values()];
  }

  private shares(document: number): Map<string, Share> {
    const stored = this.project.vocabularyRecords.get<Share[]>(this.vocabulary, SHARES, String(document));
    return new Map(this.succession.standing(stored ?? []).map((share) => [share.from, share]));
  }
}
