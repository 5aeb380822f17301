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

/** The start of another text, whose co-occurrences count for `weight` each. */
export interface Addition {
  text: Text;
  weight: number;
  mostWords: number;
}

/** A node for each stem of a text's nouns and adjectives, numbered in the order of their first occurrence. */
export class WordGraph implements Mentions {
  /** Each node's stem. */
  readonly stems: number[] = [];
  readonly nodes: Int32Array;
  /** In words, from 0. */
  readonly positions: Int32Array;
  private readonly text: Text;
  private readonly weights: Float32Array;
  private readonly byStem = new Map<number, number>();

  constructor(own: Text, additions: Addition[] = []) {
    const parts = [{ text: own, weight: 1, mostWords: Infinity }, ...additions];
    const lengths = parts.map(({ text, mostWords }) => Math.min(text.stems.length, mostWords));
    const nodes = new Int32Array(lengths.reduce((sum, length) => sum + length));
    const positions = new Int32Array(nodes.length);
    this.weights = new Float32Array(nodes.length);
    let count = 0;
    for (let part = 0, position = 0; part < parts.length; part++, position += BETWEEN_TEXTS) {
      const { text, weight } = parts[part];
      for (let at = 0; at < lengths[part]; at++) {
        if (isKeyWord(text, at)) {
          nodes[count] = this.nodeOf(text.stems[at]);
          positions[count] = position;
          this.weights[count++] = weight;
        }
        if (text.stems[at] !== 0) position++;
      }
    }
    this.text = own;
    this.nodes = nodes.subarray(0, count);
    this.positions = positions.subarray(0, count);
  }

  private nodeOf(stem: number): number {
    let node = this.byStem.get(stem);
    if (node === undefined) this.byStem.set(stem, (node = this.stems.push(stem) - 1));
    return node;
  }

  /** How often each two words stand within a run of `window` words. */
  links(window: number): SparseMatrix {
    return linkMentions(this.stems.length, this, window - 1, (mention) => this.weights[mention]);
  }

  /** Each candidate of its own text, with the sum of its words' scores. */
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
