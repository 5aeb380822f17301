import { z } from 'zod';
import { KeyTable } from '../../key-table';
import { Kind, kindAt } from '../../text/characters';
import type { LexiconPage } from '../../text/lexicon';
import { capitalsForced, endsPhrase, Gap, gapOf, isContentWord, Tag, tagOf, wordOf } from '../../text/token';
import type { ExtractionMethod } from '../method';
import { candidateOptions, candidatesOf } from '../patterns';
import type { Text } from '../phrases';
import { TextWords } from '../text-words';

const options = candidateOptions('ngrams', 3).extend({
  window: z.int().min(1).max(10).default(1).meta({ title: 'Words on each side that count as company' }),
});

/** Several stop words in one phrase could otherwise bring its divisor to zero. */
const LEAST_DIVISOR = 0.01;

export const yake: ExtractionMethod<z.infer<typeof options>> = {
  id: 'yake',
  name: 'Clues within the document',
  technicalName: 'YAKE',
  summary: 'Favours words that come early and often, take capitals, and keep the same company.',
  citation: 'Campos, Mangaravite, Pasquali, Jorge, Nunes and Jatowt (2020).',
  options,
  version: 1,
  usesCollection: false,
  weigher: (collection, settings) => (text) => {
    const words = new TextWords(text);
    const { starts, terms, counts, ofToken } = words;
    const company = companyOf(text, words, settings.window);
    const weights = insignificance(text, words, company, collection.lexicon);
    return candidatesOf(text, settings).map((phrase) => {
      let product = 1;
      let sum = 0;
      for (let word = ofToken[phrase.starts[0]]; starts[word] < phrase.ends[0]; word++) {
        const term = terms[word];
        if (isContentWord(tagOf(text.tokens[starts[word]]))) {
          product *= weights[term];
          sum += weights[term];
        } else {
          // A stop word costs little where its neighbours are seldom seen without it.
          const [before, after] = [terms[word - 1], terms[word + 1]];
          const bond = company.count(before, term) * company.count(term, after);
          const looseness = 1 - Math.min(1, bond / (counts[before] * counts[after]));
          product *= 1 + looseness;
          sum -= looseness;
        }
      }
      // YAKE's own score is lower for a better phrase.
      return { phrase, score: Math.log((phrase.starts.length * Math.max(1 + sum, LEAST_DIVISOR)) / product) };
    });
  },
};

interface Company {
  /** How often `right` follows `left` within the window. */
  count(left: number, right: number): number;
  /** The share of a term's neighbours that are different words, on its left plus on its right. */
  variety(term: number): number;
}

function companyOf({ tokens }: Text, { starts, terms, counts }: TextWords, window: number): Company {
  const pairs = new KeyTable(KeyTable.emptySlots(terms.length));
  const count = (left: number, right: number): number => Math.max(0, pairs.get(left, right));
  // A term's left side is at twice its number, and its right side next.
  const all = new Int32Array(2 * counts.length);
  const different = new Int32Array(2 * counts.length);
  const isNumber = (word: number): boolean => tagOf(tokens[starts[word]]) === Tag.Number;
  for (let word = 0, clause = 0; word < terms.length; word++) {
    if (endsPhrase(gapOf(tokens[starts[word]]))) clause = word;
    if (isNumber(word)) continue;
    for (let before = Math.max(clause, word - window); before < word; before++) {
      if (isNumber(before)) continue;
      const seen = count(terms[before], terms[word]);
      pairs.set(terms[before], terms[word], seen + 1);
      all[2 * terms[word]]++;
      all[2 * terms[before] + 1]++;
      if (seen > 0) continue;
      different[2 * terms[word]]++;
      different[2 * terms[before] + 1]++;
    }
  }
  const share = (side: number): number => different[side] / (all[side] || 1);
  return { count, variety: (term) => share(2 * term) + share(2 * term + 1) };
}

/** The paper's S(t), for each term that is no stop word. */
function insignificance(
  { tokens }: Text,
  { starts, terms, counts }: TextWords,
  company: Company,
  { texts }: LexiconPage,
): number[] {
  const sentencesOf: (number[] | undefined)[] = counts.map(() => undefined);
  const capitals = counts.map(() => 0);
  let sentence = -1;
  for (let word = 0; word < terms.length; word++) {
    const token = tokens[starts[word]];
    if (word === 0 || gapOf(token) === Gap.Sentence) sentence++;
    if (!isContentWord(tagOf(token))) continue;
    const sentences = (sentencesOf[terms[word]] ??= []);
    if (sentences.at(-1) !== sentence) sentences.push(sentence);
    if (!capitalsForced(token) && kindAt(texts[wordOf(token)], 0) === Kind.Upper) capitals[terms[word]]++;
  }

  const content = counts.filter((_, term) => sentencesOf[term]);
  const mean = content.reduce((sum, count) => sum + count, 0) / content.length;
  const deviation = Math.sqrt(content.reduce((sum, count) => sum + (count - mean) ** 2, 0) / content.length);
  const greatest = counts.reduce((a, b) => Math.max(a, b), 0);
  return sentencesOf.map((sentences, term) => {
    if (!sentences) return NaN;
    const median = (sentences[(sentences.length - 1) >> 1] + sentences[sentences.length >> 1]) / 2;
    const position = Math.log(Math.log(3 + median));
    const casing = capitals[term] / (1 + Math.log(counts[term]));
    const frequency = counts[term] / (mean + deviation);
    const spread = sentences.length / (sentence + 1);
    const relatedness = 1 + (company.variety(term) * counts[term]) / greatest;
    return (relatedness * position) / (casing + (frequency + spread) / relatedness);
  });
}
