import { LabelMatcher, type LabelMatch } from '../text/label-matcher';
import type { LexiconPage } from '../text/lexicon';
import type { Span } from './corpus-document';

/** Matches labels that state no language, by reading them in the language of each document. */
export function matchInAnyLanguage(labels: string[], lexicon: LexiconPage): (span: Span) => LabelMatch[] {
  const matchers = new Map<string, LabelMatcher>();
  return ({ document, from, to }) => {
    if (labels.length === 0) return [];
    let matcher = matchers.get(document.language);
    if (!matcher)
      matchers.set(document.language, (matcher = new LabelMatcher(labels, document.language, lexicon)));
    return matcher.match(document, from, to);
  };
}
