import { InputError } from '../../../core/errors';
import { limitOf, LIMITS, TOO_LONG } from '../../../core/limits';
import { languageTag } from '../../../core/text/language-tags';
import { MemoryGraph } from '../../../core/vocabulary/memory-graph';
import { isLiteral, literal, typedLiteral, type Term } from '../../../core/vocabulary/terms';
import { formatCount } from '../../wording';
import type { Reading, VocabularyFile } from '../format';
import { isAbsolute, isInvalid, resolveIri } from './iris';
import { isWellFormedTag } from './language-tags';
import { Tally } from './tally';

export const faultAt = (line: number, cause: string): InputError =>
  new InputError(`Line ${formatCount(line)}: ${cause}`);

export const CUT_SHORT = 'The file ends too early, so it may be truncated. Download or copy it again.';

/** Builds the graph from what a parser finds, and the warnings that every syntax shares. */
export class Collector {
  readonly tally = new Tally();
  private readonly graph = new MemoryGraph();
  private readonly prefixes = new Map<string, string>();
  private readonly blanks = new Map<string, Term>();
  private readonly tags = new Map<string, string>();
  private blankCount = 0;
  private length = 0;
  private subject: Term = '';
  private subjectNumber = 0;

  constructor(readonly reading: Reading) {}

  add(subject: Term, predicate: Term, object: Term): void {
    if (subject !== this.subject) this.subjectNumber = this.numberOf((this.subject = subject));
    this.graph.addNumbers(this.subjectNumber, this.numberOf(predicate), this.numberOf(object));
  }

  /** `base` is the one that the file gives, if it gives one. */
  iri(written: string, base?: string): Term {
    if (isAbsolute(written)) return written;
    if (isAbsolute(written.trimStart())) {
      this.tally.note('Spaces before an IRI were left out', written);
      return written.trimStart();
    }
    if (base) return resolveIri(written, base);
    if (!this.reading.baseIsChosen) {
      this.tally.note(
        `The file has relative IRIs and no base, so they were resolved against ${this.reading.base}. To use another base, give it and import again. The IRIs`,
        written,
      );
    }
    return resolveIri(written, this.reading.base);
  }

  /** A file's own names for blank nodes mean nothing outside it, and need not suit another syntax. */
  blank(label?: string): Term {
    if (label === undefined) return `_:b${++this.blankCount}`;
    let term = this.blanks.get(label);
    if (!term) this.blanks.set(label, (term = this.blank()));
    return term;
  }

  text(text: string, language?: string, direction?: string): Term {
    if (direction) this.tally.note('The writing direction of some text was left out', text);
    if (!language) return literal(text);
    let tag = this.tags.get(language);
    if (tag === undefined) this.tags.set(language, (tag = this.repairTag(language)));
    return literal(text, tag);
  }

  typed(text: string, datatype: Term): Term {
    this.checkIri(datatype);
    return typedLiteral(text, datatype);
  }

  prefix(name: string, namespace: string): void {
    if (!this.prefixes.has(name) && isAbsolute(namespace)) this.prefixes.set(name, namespace);
  }

  finish(format: string): VocabularyFile {
    const prefixes = Object.fromEntries(this.prefixes);
    return { graph: this.graph, format, prefixes, warnings: this.tally.warnings() };
  }

  private numberOf(term: Term): number {
    const known = this.graph.numberOf(term);
    if (known) return known;
    this.makeRoom(term);
    if (isLiteral(term)) return this.graph.intern(term);
    this.checkIri(term);
    // A copy, since V8 keeps the whole of a file's chunk alive for any slice of it.
    return this.graph.intern(` ${term}`.slice(1));
  }

  private makeRoom({ length }: Term): void {
    if (length > LIMITS.recordLength) throw new InputError(`A value ${TOO_LONG}.`);
    if (this.graph.terms.length > LIMITS.graphTerms)
      throw new InputError(
        `The vocabulary has more than ${limitOf(LIMITS.graphTerms, 'different IRIs and values')}.`,
      );
    if ((this.length += length) > LIMITS.graphLength)
      throw new InputError(`The vocabulary has more than ${limitOf(LIMITS.graphLength, 'characters')}.`);
  }

  private checkIri(iri: Term): void {
    if (!isInvalid(iri)) return;
    this.tally.note(
      'IRIs with a space or another forbidden character were kept, and will be percent-encoded on export',
      iri,
    );
  }

  /** XML and JSON let any text stand as a tag, which Turtle could not write. */
  private repairTag(written: string): string {
    if (isWellFormedTag(written)) return written;
    const hyphenated = written.trim().replaceAll('_', '-');
    const tag = (isWellFormedTag(hyphenated) ? hyphenated : languageTag(written)) ?? '';
    if (tag) this.tally.note('Malformed language tags were corrected', `${written} → ${tag}`);
    else this.tally.note('Malformed language tags were left out, and their text kept', written);
    return tag;
  }
}
