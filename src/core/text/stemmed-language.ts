import snowball from 'snowball-stemmers';
import stopWordLists from 'stopwords-iso' with { type: 'json' };
import { looksLikeAcronym } from './characters';
import { continuesCompound, Gap, Tag } from './token';
import type { Language, WordForm } from './word-form';

/** The prepositions that join nouns into terms, and the articles that may follow them. */
const LINKS: Record<string, [links: string, articles: string]> = {
  ca: ["de d' del dels", "la les l'"],
  es: ['de del', 'la las los'],
  fr: ["de d' du des à", "la l'"],
  it: ["di d' del della dei delle degli dell'", ''],
  pt: ['de do da dos das', ''],
};

/** Words in the published stop lists that do name subjects. */
const NOT_STOP_WORDS: Record<string, string> = {
  de: 'ende gott grund jahr mann mensch menschen mittel morgen ordnung recht rechte tag uhr weg zeit',
  es: 'acuerdo cuenta empleo estado estados general horas momento pais país poder tiempo trabajo uso valor verdad',
  fi: 'aika apu asia avulla ihmiset oikea suuri uusi vanha vuosi',
  fr: 'droite essai état force gens mine mot naturel naturelle naturelles ouvert ouverte ouverts parole personne personnes pièce sein sujet valeur voie',
  it: 'casa città consiglio governo lavoro ministro mondo paese persone stati stato tempo uomo vita',
  pt: 'área apoio conselho estado grupo local nível obra pessoas poder povo relação sistema tempo trabalho valor',
};

const wordSet = (words: string = ''): Set<string> => new Set(words.split(' '));

interface StemmedForm extends WordForm {
  tag: Tag;
  acronym: boolean;
}

export function stemmerFor(tag: string): (word: string) => string {
  const name = new Intl.DisplayNames('en', { type: 'language' }).of(tag)?.toLowerCase() ?? '';
  const algorithm = { slovenian: 'slovene' }[name] ?? name.split(' ')[0];
  if (!snowball.algorithms().includes(algorithm)) return (word) => word;
  const stemmer = snowball.newStemmer(algorithm);
  return (word) => stemmer.stem(word);
}

/** A language without a tagger: Snowball stems where there are any, and stop words. */
export function stemmedLanguage(tag: string): Language<StemmedForm> {
  const stem = stemmerFor(tag);
  const lists: Record<string, string[] | undefined> = stopWordLists;
  const stopWords = new Set(lists[tag === 'nb' || tag === 'nn' ? 'no' : tag]).difference(
    wordSet(NOT_STOP_WORDS[tag]),
  );
  const links = wordSet(LINKS[tag]?.[0]);
  const articles = wordSet(LINKS[tag]?.[1]);

  function classify(lower: string): Tag {
    if (links.has(lower)) return Tag.Link;
    if (articles.has(lower)) return Tag.Article;
    if (!/\p{L}/u.test(lower)) return Tag.Number;
    return lower.endsWith("'") || stopWords.has(lower) ? Tag.StopWord : Tag.Untagged;
  }

  return {
    tag,
    elides: tag === 'fr' || tag === 'it' || tag === 'ca',
    knows: (word) => stopWords.has(word),
    describe(text) {
      const lower = text.toLocaleLowerCase(tag).replaceAll('.', '');
      const wordTag = classify(lower);
      const acronym = text.length <= 5 && looksLikeAcronym(text);
      const lemma = acronym ? text.replace(/s$/, '').toLocaleLowerCase(tag).replaceAll('.', '') : stem(lower);
      return {
        text,
        lemma: wordTag === Tag.Untagged ? lemma || lower : lower,
        lexicon: null,
        id: 0,
        tag: wordTag,
        acronym,
      };
    },
    tagWords(words, gaps, capitalsForced) {
      const tags = words.map((word, i) => {
        // The EU of a French text is no form of avoir, and the D of `vitamine D` is no d'.
        const named = word.acronym || (/^\p{Lu}$/u.test(word.text) && gaps[i] === Gap.Space);
        return named && !capitalsForced[i] ? Tag.Untagged : word.tag;
      });
      for (let end = words.length, start = end - 1; start >= 0; start--) {
        if (continuesCompound(gaps[start])) continue;
        if (end - start > 1) {
          const content = tags.slice(start, end).includes(Tag.Untagged);
          tags.fill(content ? Tag.Untagged : Tag.StopWord, start, end);
        }
        end = start;
      }
      return tags;
    },
  };
}
