import type { Progress } from '../../../progress';
import { tracked } from '../steps';
import type { Line } from './display';
import { keywordsOf, type Keyword } from './keywords';
import { letterStarts } from './letters';
import { referenceLines, type ListedConcept, type Listing, type Reference } from './listing';

interface Group {
  text: string;
  terms: { term: ListedConcept | Reference; at: Keyword['at'] }[];
}

/** Keyword out of context: each significant word, with the terms that hold it. */
export function* permuted(listing: Listing, progress: Progress): Generator<Line> {
  const groups = new Map<string, Group>();
  const terms = listing.sorted([...listing.concepts, ...listing.references]);
  for (const term of tracked(terms, (done) => progress(done / 2))) {
    for (const { word, at } of keywordsOf(term.text, ('uri' in term && term.language) || listing.language)) {
      const group = groups.get(word) ?? { text: word, terms: [] };
      group.terms.push({ term, at });
      groups.set(word, group);
    }
  }

  const letterAt = letterStarts(listing.language);
  const anchored = new Set<ListedConcept>();
  for (const { text, terms } of tracked(listing.sorted([...groups.values()]), (done) =>
    progress((1 + done) / 2),
  )) {
    yield { kind: 'keyword', depth: 0, text, letter: letterAt(text) };
    for (const { term, at: keyword } of terms) {
      if ('uri' in term) {
        const anchor = anchored.has(term) ? undefined : term.link;
        anchored.add(term);
        yield { ...listing.heading(term), depth: 1, keyword, anchor };
        continue;
      }
      const [reference, ...targets] = referenceLines(term);
      yield { ...reference, depth: 1, keyword };
      for (const target of targets) yield { ...target, depth: 2 };
    }
  }
}
