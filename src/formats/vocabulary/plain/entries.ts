import type { LabelRole } from '../../../core/vocabulary/namespaces';
import type { Term, Triple } from '../../../core/vocabulary/terms';
import type { Status } from '../../../core/vocabulary/thesaurus';
import { tidy } from '../../../core/vocabulary/tidy';
import { formatCount, quote } from '../../wording';

/** A label or a note. Without a language or a datatype, it takes the file's language. */
export interface Wording {
  text: string;
  language?: string;
  datatype?: string;
}

export interface Link {
  predicate: Term;
  /** An entry, or what the file calls one. */
  target: Entry | string;
  /** The target is the subject. */
  isInverse?: boolean;
  /** What to try first, where the column says. */
  by?: 'id' | 'notation' | 'label';
  /** Where the text as a whole names nothing, it is a list with one of these separators. */
  separators?: RegExp[];
}

/** What one row, record or line says of a concept. Several may prove to be of the same one. */
export class Entry {
  /** Such as "line 4". */
  place: string;
  uri?: Term;
  id?: string;
  /** Other texts that links may call it by. */
  aliases: string[] = [];
  labels: (Wording & { role: LabelRole })[] = [];
  notes: (Wording & { predicate: Term })[] = [];
  statements: [predicate: Term, object: Term][] = [];
  links: Link[] = [];
  /** The preferred terms that this one only refers to. */
  uses: Link[] = [];
  /** URIs or names. */
  schemes: string[] = [];
  collections: string[] = [];
  status?: Status;
  /** Named in passing, with no row or record of its own. */
  isImplied = false;

  constructor(place: string, name?: string, language?: string) {
    this.place = place;
    if (name) this.addLabel('prefLabel', { text: name, language });
  }

  get name(): string | undefined {
    return this.labels.find(({ role }) => role === 'prefLabel')?.text;
  }

  addLabel(role: LabelRole, wording: Wording): void {
    const text = tidy(wording.text);
    if (text) this.labels.push({ ...wording, role, text });
  }
}

/** All that a file says, before its names are resolved. */
export class Contents {
  readonly entries: Entry[] = [];
  /** About things other than concepts. */
  readonly triples: Triple[] = [];
  readonly prefixes: Record<string, string> = {};
  /** What the file declares. */
  language?: string;
  title?: string;
  /** Whether a term that is only linked to is a concept, as it is in tagged text. */
  linksMakeConcepts = false;
  /** Whether the top concepts are only those that the file names. */
  statesTopConcepts = false;
  readonly #warnings = new Map<string, Set<string>>();

  /** The examples of one sentence are listed together after it. */
  warn(sentence: string, example?: string, place?: string): void {
    const examples = this.#warnings.get(sentence) ?? new Set();
    this.#warnings.set(sentence, examples);
    if (example !== undefined) examples.add(place ? `${quote(example)} (${place})` : quote(example));
  }

  get warnings(): string[] {
    return Array.from(this.#warnings, ([sentence, examples]) => {
      if (examples.size === 0) return `${sentence}.`;
      const more = examples.size > SHOWN ? ` and ${formatCount(examples.size - SHOWN)} more` : '';
      return `${sentence}: ${[...examples].slice(0, SHOWN).join(', ')}${more}.`;
    });
  }
}

const SHOWN = 12;
export const FORMULA_ERRORS = 'These cells hold a formula’s error, and were left out';

/** A separator inside brackets belongs to a qualifier, as in "Mercury (planet, god)". */
export function splitList(text: string, separator: RegExp): string[] {
  const masked = text.replace(/\([^()]*\)|<[^<>]*>/g, (bracketed) => '_'.repeat(bracketed.length));
  const parts: string[] = [];
  let start = 0;
  for (const match of masked.matchAll(separator)) {
    parts.push(text.slice(start, match.index));
    start = match.index + match[0].length;
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean);
}
