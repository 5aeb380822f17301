import { LIMITS } from '../limits';
import { numberForms } from './plurals';
import { foldedWords } from './words';

/** Words in a row: those of `lead`, and then any one of `last`. */
export interface Term {
  lead: string[];
  last: string[];
  isPrefix: boolean;
}

export type Query = Term | { not: Query } | { all: Query[] } | { any: Query[] };

const QUOTES = '"“”„«»「」';
const PHRASE = String.raw`[${QUOTES}][^${QUOTES}]*[${QUOTES}]?\*?`;
/** A dash that stands alone, or inside a word, excludes nothing. */
const MINUS = String.raw`(?<![^\s(])[-−](?=[\p{L}\p{N}(${QUOTES}])`;
const BARE = String.raw`(?![-−])[^\s()${QUOTES}]+`;
const TOKEN = new RegExp(`${PHRASE}|[()]|${MINUS}|${BARE}`, 'gu');

/** Reads any text, half-typed or not, as a search. Null where it has no word. OR binds tighter than AND. */
export function parseSearch(text: string): Query | null {
  const tokens = withoutStrayBrackets(text.match(TOKEN) ?? []).values();

  function group(): Query | null {
    const choices: Query[][] = [];
    let isAlternative = false;
    let isExcluded = false;
    for (let token = tokens.next().value; token && token !== ')'; token = tokens.next().value) {
      if (token === 'OR') isAlternative = true;
      else if (['NOT', '-', '−'].includes(token)) isExcluded = true;
      else if (token !== 'AND') {
        const part = token === '(' ? group() : termOf(token);
        if (part) {
          if (!isAlternative || choices.length === 0) choices.push([]);
          choices[choices.length - 1].push(isExcluded ? { not: part } : part);
        }
        isAlternative = isExcluded = false;
      }
    }
    const all = choices.map((any) => (any.length === 1 ? any[0] : { any }));
    return all.length > 1 ? { all } : (all.at(0) ?? null);
  }
  return group();
}

function withoutStrayBrackets(tokens: string[]): string[] {
  let depth = 0;
  return tokens.filter((token) => {
    if (token === '(') return ++depth <= LIMITS.searchDepth;
    return token !== ')' || (depth > 0 && depth-- <= LIMITS.searchDepth);
  });
}

function termOf(token: string): Term | null {
  const lead = foldedWords(token);
  const last = lead.pop();
  if (last === undefined) return null;
  const isPrefix = /\*[^\p{L}\p{N}]*$/u.test(token.slice(-5));
  const isExact = isPrefix || (lead.length === 0 && QUOTES.includes(token[0]));
  return { lead, last: isExact ? [last] : numberForms(last), isPrefix };
}

/** The terms that speak for a document, and not against it. */
export function soughtTerms(query: Query, isSought = true): Term[] {
  if ('not' in query) return soughtTerms(query.not, !isSought);
  if ('last' in query) return isSought ? [query] : [];
  return ('all' in query ? query.all : query.any).flatMap((part) => soughtTerms(part, isSought));
}
