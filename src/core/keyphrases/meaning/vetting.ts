import { z } from 'zod';
import { marginalRelevance } from '../../meaning/diversity';
import type { Embedder } from '../../meaning/embedder';
import { similarities } from '../../meaning/vectors';
import type { Progress } from '../../progress';
import { isContentWord, tagOf } from '../../text/token';
import { WordReader } from '../../text/word-reader';
import type { Collection } from '../collection';
import type { Weighted } from '../method';
import { occurrencesOf } from '../occurrences';
import { maxWordsOption } from '../patterns';
import type { Text } from '../phrases';
import { diversityOption, embedLists } from './embedding';
import type { Proposal } from './proposals';

export const vettingOptions = z.object({
  maxWords: maxWordsOption(4),
  likeness: z.int().min(0).max(100).default(30).meta({
    title: 'Least likeness of an absent phrase, in per cent',
    description: 'A phrase that is not in the text must be this close to it in meaning.',
  }),
  diversity: diversityOption(25),
});

/** Added to a phrase's cosine with the text. A present phrase is right many times as often as an absent one. */
const BONUS = { support: 0.5, present: 0.5 };
/** Of the least likeness, for the words that an absent phrase adds. A lone word is never very close to a text. */
const SHARE_FOR_NEW_WORDS = 1 / 3;

/** Merges proposals with the same stems, drops the absent ones that stray from the text, and weighs the rest. */
export async function vetProposals(
  text: Text,
  document: Float32Array,
  proposals: Proposal[],
  collection: Collection,
  { maxWords, likeness, diversity }: z.infer<typeof vettingOptions>,
  embedder: Embedder,
  progress: Progress,
): Promise<Weighted[]> {
  const short = proposals.filter(({ term }) => term.split(/\s+/).length <= maxWords);
  const merged = [...Map.groupBy(short, ({ term }) => collection.keyOf(term, text.language)).values()];
  const terms = merged.map(([{ term }]) => term);
  const phrases = occurrencesOf(terms, text, collection);
  const additions = terms.map(newWordsFor(text, collection));
  const [vectors, added] = await embedLists([terms, additions], embedder, progress);
  const [closeness, addedCloseness] = [vectors, added].map((each) => similarities(each, document));
  const isPresent = (i: number): boolean => phrases[i].starts.length > 0;
  const least = likeness / 100;
  // A model's “AN” is no acronym if the text has only the article.
  const isNamed = (i: number): boolean =>
    phrases[i].ends.some((end) => isContentWord(tagOf(text.tokens[end - 1])));
  // “Quantum ship control” is close to a text on ship control, so what it adds must be close too.
  const isKept = (i: number): boolean =>
    isPresent(i)
      ? isNamed(i)
      : closeness[i] >= least && (additions[i] === '' || addedCloseness[i] >= SHARE_FOR_NEW_WORDS * least);
  const relevance = merged.map((offers, i) => {
    if (!isKept(i)) return -Infinity;
    const support = offers.reduce((sum, offer) => sum + offer.support, 0);
    return closeness[i] + BONUS.support * Math.min(1, support) + (isPresent(i) ? BONUS.present : 0);
  });
  const scores = marginalRelevance(relevance, vectors, diversity / 100);
  return phrases.flatMap((phrase, i) =>
    isKept(i) ? { phrase, score: scores[i], ...(!isPresent(i) && { term: terms[i] }) } : [],
  );
}

/** The words of a term that the text lacks. */
function newWordsFor({ stems, language }: Text, collection: Collection): (term: string) => string {
  const used = new Set(stems);
  return (term) =>
    WordReader.for(language)
      .read(term)
      .words.filter(({ text, lemma }) => !used.has(collection.stems.of(text, lemma, language)))
      .map(({ text }) => text)
      .join(' ');
}
