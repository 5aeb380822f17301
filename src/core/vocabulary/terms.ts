/**
 * An RDF term as one string, so that terms compare with `===`: an absolute IRI as it is, `_:name`,
 * `"text"`, `"text"@tag` with the tag in lower case, or `"text"^^datatype`. Nothing is escaped.
 */
export type Term = string;
export type Triple = [subject: Term, predicate: Term, object: Term];

export interface Change {
  removed: Triple[];
  added: Triple[];
}

const QUOTE = 34;

export const isLiteral = (term: Term): boolean => term.charCodeAt(0) === QUOTE;
export const isBlank = (term: Term): boolean => term.startsWith('_:');
export const isIri = (term: Term): boolean => !isLiteral(term) && !isBlank(term);

export const literal = (text: string, language: string = ''): Term =>
  language ? `"${text}"@${language.toLowerCase()}` : `"${text}"`;

/** The last quote in a term ends its text, so a datatype may hold none. */
export const typedLiteral = (text: string, datatype: string): Term =>
  `"${text}"^^${datatype.replaceAll('"', '%22')}`;

/** A literal's text, or any other term as it is. */
export const textOf = (term: Term): string => (isLiteral(term) ? term.slice(1, term.lastIndexOf('"')) : term);

function suffixOf(term: Term, mark: string): string {
  if (!isLiteral(term)) return '';
  const end = term.lastIndexOf('"') + 1;
  return term.startsWith(mark, end) ? term.slice(end + mark.length) : '';
}

/** Empty where there is no tag. */
export const languageOf = (term: Term): string => suffixOf(term, '@');

/** Empty where none is written. A written `xsd:string` is kept, since some tools tell it from none. */
export const datatypeOf = (term: Term): string => suffixOf(term, '^^');

/** Whether text with this tag serves a reader of `language`: `en-gb` serves under `en`. */
export const servesUnder = (tag: string, language: string): boolean =>
  tag === language || (tag.startsWith(language) && tag[language.length] === '-');

/** What follows the last `#`, `/` or `:`. */
export const localName = (iri: Term): string => /[^#/:]+(?=[#/]*$)/.exec(iri.slice(-200))?.[0] ?? iri;
