import type { Term } from './terms';
import type { Thesaurus } from './thesaurus';

/**
 * A name on one line for each concept, no two alike. Homographs are qualified by a broader concept or,
 * where that does not tell them apart, by a number. The order of `concepts` makes no difference.
 */
export function distinctNames(thesaurus: Thesaurus, concepts: Term[], language: string): Map<Term, string> {
  const nameOf = (concept: Term): string =>
    thesaurus
      .name(concept, language)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .normalize() || concept;
  const names = new Map(concepts.map((concept) => [concept, nameOf(concept)]));
  const taken = new Set(names.values());
  const homographs = [...Map.groupBy(concepts, (concept) => names.get(concept) ?? '')].filter(
    ([, group]) => group.length > 1,
  );
  for (const [name, group] of homographs.sort(([a], [b]) => (a < b ? -1 : 1))) {
    let number = 0;
    for (const concept of group.sort()) {
      const [parent] = thesaurus.broader(concept).toSorted();
      let qualified = parent ? `${name} (${nameOf(parent)})` : name;
      while (taken.has(qualified)) qualified = `${name} (${++number})`;
      taken.add(qualified);
      names.set(concept, qualified);
    }
  }
  return names;
}
