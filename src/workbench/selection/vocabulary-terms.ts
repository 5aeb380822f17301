import { servesUnder, type Term } from '../../core/vocabulary/terms';
import type { Text, Thesaurus } from '../../core/vocabulary/thesaurus';

/** An entry of a candidate list. A bare string serves in any language. */
export type Entry = string | Text;

/** The preferred and alternative labels of the current concepts. Labels tagged `guessed` are left untagged. */
export function entriesOf(thesaurus: Thesaurus, concepts: Term[], guessed?: string): Entry[] {
  return concepts
    .filter((concept) => thesaurus.status(concept) !== 'deprecated')
    .flatMap((concept) => thesaurus.labels(concept))
    .filter(({ role, text }) => role !== 'hiddenLabel' && text.trim() !== '')
    .map(({ text, language }) =>
      language === '' || language === guessed ? text.trim() : { text: text.trim(), language },
    );
}

/** French `pain` is no entry for English documents. */
export function textsIn(entries: Entry[], languages: string[]): string[] {
  const serves = (tag: string): boolean => languages.some((one) => one === 'und' || servesUnder(tag, one));
  return [
    ...new Set(
      entries.flatMap((entry) =>
        typeof entry === 'string' ? entry : serves(entry.language) ? entry.text : [],
      ),
    ),
  ];
}
