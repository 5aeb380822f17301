import type { CorpusDocument } from '../candidates/corpus-document';
import { ConceptFinder, type ConceptMention } from '../vocabulary/growth/concept-finder';
import type { Setting } from './method';

/** Its id is the subject's number. */
export type SubjectMention = ConceptMention;

/** Finds where a document names subjects. */
export class SubjectFinder {
  private readonly concepts: ConceptFinder;

  constructor({ subjects, lexicon }: Setting) {
    this.concepts = new ConceptFinder(subjects, lexicon);
  }

  /** In the order of the text. */
  find(document: CorpusDocument): SubjectMention[] {
    return this.concepts.find(document);
  }
}

const finders = new WeakMap<Setting, SubjectFinder>();

/** Reading every label takes a while, so all who share a setting share its finder. */
export function finderFor(setting: Setting): SubjectFinder {
  const finder = finders.get(setting) ?? new SubjectFinder(setting);
  finders.set(setting, finder);
  return finder;
}
