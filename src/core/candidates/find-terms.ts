import type { Candidates } from './candidates';
import { keyName } from './term-key';

/** Finds the candidates that a person means by what they type, in any of a term's variants. */
export class TermFinder {
  private readonly candidates: Candidates;
  private byKey: Map<string, number[]> | undefined;

  constructor(candidates: Candidates) {
    this.candidates = candidates;
  }

  /** A supplied entry spelled exactly like `text` comes first. */
  find(text: string): number[] {
    const { senses, languages, terms } = this.candidates;
    this.byKey ??= this.index();
    for (const anyCase of [false, true]) {
      for (const language of languages) {
        const found = this.byKey.get(keyName(senses.keyOfText(text, language, anyCase)));
        if (found)
          return found.toSorted((a, b) => Number(terms[b].label === text) - Number(terms[a].label === text));
      }
    }
    // An entry with a qualifier may be keyed by the phrase that it names.
    const entry = terms.findIndex(({ label }) => label === text);
    return entry < 0 ? [] : [entry];
  }

  private index(): Map<string, number[]> {
    const { terms, senses, languages } = this.candidates;
    return Map.groupBy(terms.keys(), (term) => {
      const { key, label } = terms[term];
      return label !== undefined && key.startsWith('=')
        ? keyName(senses.keyOfText(label, languages[0]))
        : key;
    });
  }
}
