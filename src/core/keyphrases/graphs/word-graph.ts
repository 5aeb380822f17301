import { z } from 'zod';
import type { SparseMatrix } from '../../learning/sparse';
import { fitsNounPhrase, tagOf } from '../../text/token';
import type { Weighted } from '../method';
import { candidateOptions, candidatesOf, type CandidateOptions } from '../patterns';
import type { Text } from '../phrases';
import { dampingOption, linkMentions, type Mentions } from './links';

export interface WordGraphOptions extends CandidateOptions {
  window: number;
  damping: number;
}

export const wordGraphOptions = (
  window: number,
  maxWords: number,
): z.ZodObject<{ [Name in keyof WordGraphOptions]: z.ZodType<WordGraphOptions[Name]> }> =>
  candidateOptions('noun-phrases', maxWords).extend({
    window: z.int().min(2).max(30).default(window).meta({ title: 'Window, in words' }),
    damping: dampingOption,
  });

/** Nouns and what modifies them or, without a tagger, all but stop words. */
export const isKeyWord = ({ tokens, stems }: Text, at: number): boolean =>
  stems[at] !== 0 && fitsNounPhrase(tagOf(tokens[at]));

/** Wider than any window. */
const BETWEEN_TEXTS = 100;

/** A node for each stem of a text's nouns and adjectives, numbered in the order of their first occurrence. */
export class WordGraph implements Mentions {
  /** Each node's stem. */
  readonly stems: number[] = [];
  readonly nodes: number[] = [];
  /** In words, from 0. */
  readonly positions: number[] = [];
  private readonly text: Text;
  private readonly weights: number[] = [];
  private readonly byStem = new Map<number, number>();
  private position = 0;

  constructor(text: Text) {
    this.text = text;
    this.add(text, 1);
  }

  /** Brings in the start of another text, whose co-occurrences count for `weight` each. */
  add(text: Text, weight: number, mostWords = Infinity): void {
    const { stems } = text;
    for (let at = 0; at < stems.length && at < mostWords; at++) {
      if (isKeyWord(text, at)) {
        let node = this.byStem.get(stems[at]);
        if (node === undefined) this.byStem.set(stems[at], (node = this.stems.push(stems[at]) - 1));
        this.nodes.push(node);
        this.positions.push(this.position);
        this.weights.push(weight);
      }
      if (stems[at] !== 0) this.position++;
    }
    this.position += BETWEEN_TEXTS;
  }

  /** How often each two words stand within a run of `window` words. */
  links(window: number): SparseMatrix {
    return linkMentions(this.stems.length, this, window - 1, (mention) => this.weights[mention]);
  }

  /** Each candidate of the first text, with the sum of its words' scores. */
  sumOver(options: CandidateOptions, scores: ArrayLike<number>): Weighted[] {
    const { stems } = this.text;
    return candidatesOf(this.text, options).map((phrase) => {
      let score = 0;
      for (let at = phrase.starts[0]; at < phrase.ends[0]; at++) {
        const node = this.byStem.get(stems[at]);
        if (node !== undefined) score += scores[node];
      }
      return { phrase, score };
    });
  }
}
