import type { Role } from './columns';

const wordSet = (words: string): Set<string> => new Set(words.split(/\s+/));

const MOST_WORDS = 6;
/** Keys that only wrap a record's own. Under any other, as in `journal.title`, a key is about something else. */
const WRAPPERS = /^(?:(?:dc|dcterms|prism|data|metadata|attributes|fields|properties|_source|bibjson)[.:])+/i;
const OF_ANOTHER =
  wordSet(`source book journal series serial conference proceedings meeting container host parent
  anthology collection periodical volume issue session venue citing cited reference references related database
  job short abbreviated abbreviation alternative alternate running sort index indexed plus automatic controlled
  funding funder query search`);
/** Words that make a column about a part, and not the part itself. */
const ABOUT =
  wordSet(`id ids no number code count length words score url link file type status has is available
  language lang date year screening decision`);
const PUBLISHING =
  wordSet(`publication published pub publish publishing issue issued release released cover print
  online copyright first original of the de la publicacion publicacao pubblicazione parution`);

/** `beside` says which other words the name may have. */
interface Rule {
  role: Role;
  words: Set<string>;
  beside: (word: string) => boolean;
}

const isOwn = (word: string): boolean => !OF_ANOTHER.has(word) && !ABOUT.has(word) && !/\d/.test(word);
const OWN_LANGUAGE = wordSet('of the code iso original document article text item publication main primary');

const RULES: Rule[] = [
  {
    role: 'title',
    words: wordSet('title titles titre titel titulo titolo headline'),
    // Zotero, IEEE Xplore and Springer call the journal `Publication Title`.
    beside: (word) => isOwn(word) && !/^(pub|publication|author|authors|revista|revue)$/.test(word),
  },
  {
    role: 'text',
    words: wordSet('abstract abstracts summary synopsis description text resume resumen resumo'),
    beside: isOwn,
  },
  { role: 'keywords', words: wordSet('keywords keyword keyphrases keyphrase'), beside: isOwn },
  { role: 'subjects', words: wordSet('subjects descriptors'), beside: isOwn },
  { role: 'year', words: wordSet('year annee ano anno'), beside: (word) => PUBLISHING.has(word) },
  { role: 'date', words: wordSet('date fecha'), beside: (word) => PUBLISHING.has(word) },
  { role: 'language', words: wordSet('language languages'), beside: (word) => OWN_LANGUAGE.has(word) },
];

/** Names of one word that say too little to outrank a known one. */
const LAST_RESORTS = new Map<string, Role>([
  ['displayname', 'title'],
  ['copyrightdate', 'year'],
  ['erscheinungsjahr', 'year'],
]);

/** The part of a record that a column holds, going by the words in its name, such as `Abstract (English)`. */
export function guessRole(name: string): Role | undefined {
  const own = name.replace(WRAPPERS, '');
  const words: string[] =
    own
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .normalize('NFKD')
      .toLowerCase()
      .replace(/\bkey[ _-](?=word|phrase)/, 'key')
      .replace(/\p{M}|\(s\)|\b[dmy]{2,4}[-/.][-/.dmy]+\b|\byyyy\b/gu, '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  if (words.length > MOST_WORDS) return undefined;
  const isNested = /\w\.\w/.test(own);
  const rule = RULES.find(({ words: heads, beside }) => {
    const head = words.findIndex((word) => heads.has(word));
    if (head < 0 || (isNested && head > 0)) return false;
    return words.every((word) => heads.has(word) || beside(word));
  });
  return rule?.role ?? LAST_RESORTS.get(words.join(''));
}
