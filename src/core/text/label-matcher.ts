import { KeyTable } from '../key-table';
import type { Analysis, OtherReading } from './analysis';
import { looksLikeAcronym } from './characters';
import type { LexiconPage } from './lexicon';
import { EMPTY_WORD, endsPhrase, Gap, gapOf, wordOf } from './token';
import type { WordForm } from './word-form';
import { WordReader } from './word-reader';

export interface LabelMatch {
  /** The label's index in the list that the matcher was made from. */
  label: number;
  /** Token positions; the document's offsets turn them into characters. */
  from: number;
  to: number;
}

/** A label that has been read already. */
export interface Wording {
  text: string;
  words: Pick<WordForm, 'text' | 'lemma'>[];
  gaps: Gap[];
}

interface Label {
  index: number;
  words: Wording['words'];
  /** CAP is not a price cap, and WHO is not who. */
  needsCapitals: boolean;
}

const ROOT = 0;
const UNSEEN = 0;
const IN_NO_LABEL = -1;

/**
 * Finds labels in analysed documents of one language. Labels are paths in a trie over lemmas, so a
 * document costs one step a word and one more for each word matched, however many labels there are.
 * Case, inflection and hyphens are ignored, except that a short label in capitals needs capitals.
 */
export class LabelMatcher {
  private readonly lexicon: LexiconPage;
  private readonly symbols = new Map<string, number>();
  /** For each symbol, the node that it leads to from the root, or else the root. */
  private readonly firstSteps: number[] = [ROOT];
  /** The same from other states. A state is twice the node, plus one after punctuation. */
  private readonly edges = new KeyTable();
  private readonly labelsAt: (Label[] | undefined)[] = [undefined];
  private readonly symbolOfWord: Int32Array;
  private readings = { of: [] as OtherReading[], byPosition: [] as (OtherReading | undefined)[] };

  constructor(given: (string | Wording)[], language: string, lexicon: LexiconPage) {
    this.lexicon = lexicon;
    this.symbolOfWord = new Int32Array(lexicon.texts.length);
    const reader = WordReader.for(language);
    const labels = given.map((label) =>
      typeof label === 'string' ? { text: label, ...reader.read(label) } : label,
    );
    const capitals = labels.filter(({ text }) => text === text.toUpperCase());
    const allInCapitals =
      2 * capitals.length > labels.length && capitals.some(({ text }) => /\p{Lu}{7}/u.test(text));
    const acronym = allInCapitals ? /^[\p{Lu}.&]{2,3}$/u : /^[\p{Lu}.&]{2,6}s?$/u;
    labels.forEach(({ text: label, words, gaps }, index) => {
      if (words.length === 0) return;
      const needsCapitals = words.length === 1 && acronym.test(words[0].text);
      this.add({ index, words, needsCapitals }, gaps);
      // In a vocabulary that is all in capitals, OATS may be a plural.
      if (allInCapitals && label.length > 3) {
        const lower = words.map(({ text }) => ({ text, lemma: reader.form(text.toLowerCase()).lemma }));
        if (lower.some((word, i) => word.lemma !== words[i].lemma))
          this.add({ index, words: lower, needsCapitals }, gaps);
      }
    });
  }

  /** Every match, nested and overlapping ones too, ordered by where it starts. */
  match({ tokens, otherReadings }: Analysis, start: number = 0, end: number = tokens.length): LabelMatch[] {
    const matches: LabelMatch[] = [];
    const readings = this.readingsByPosition(otherReadings, tokens.length);
    const path: number[] = [];

    const walk = (node: number, from: number, at: number): void => {
      if (at >= end) return;
      const word = wordOf(tokens[at]);
      // No label runs on into the next sentence.
      if (word === EMPTY_WORD || (at > from && gapOf(tokens[at]) === Gap.Sentence)) return;
      const other = readings[at];
      const state = 2 * node + (node !== ROOT && endsPhrase(gapOf(tokens[at])) ? 1 : 0);
      if (!other) return step(state, word, from, at + 1);
      stepBroken(state, { at, first: word, second: wordOf(tokens[at + 1]) }, from);
      stepBroken(state, other, from);
    };
    const step = (state: number, word: number, from: number, to: number, then: number = EMPTY_WORD): void => {
      const symbol = this.symbolFor(word);
      const node = symbol === IN_NO_LABEL ? ROOT : this.follow(state, symbol);
      if (node === ROOT) return;
      path.push(word);
      if (then !== EMPTY_WORD) step(2 * node, then, from, to);
      else {
        const labels = this.labelsAt[node];
        if (labels?.length === 1 && !labels[0].needsCapitals)
          matches.push({ label: labels[0].index, from, to });
        else if (labels)
          for (const { index } of this.fitting(labels, path)) matches.push({ label: index, from, to });
        walk(node, from, to);
      }
      path.pop();
    };
    const stepBroken = (state: number, { at, first, second }: OtherReading, from: number): void =>
      step(state, first, from, at + 2, second);

    for (let from = start; from < end; from++) {
      const symbol = this.symbolFor(wordOf(tokens[from]));
      if ((symbol !== IN_NO_LABEL && this.firstSteps[symbol] !== ROOT) || readings[from])
        walk(ROOT, from, from);
    }
    return matches;
  }

  /** Kept for the latest document, which may be matched a sentence at a time. */
  private readingsByPosition(of: OtherReading[], length: number): (OtherReading | undefined)[] {
    if (this.readings.of !== of) {
      this.readings = { of, byPosition: new Array<undefined>(of.length > 0 ? length : 0).fill(undefined) };
      for (const reading of of) this.readings.byPosition[reading.at] = reading;
    }
    return this.readings.byPosition;
  }

  /** The root where there is no such edge. */
  private follow(state: number, symbol: number): number {
    return state === ROOT ? this.firstSteps[symbol] : Math.max(ROOT, this.edges.get(state, symbol));
  }

  private add(label: Label, gaps: Gap[]): void {
    let node = ROOT;
    label.words.forEach(({ lemma }, i) => {
      let symbol = this.symbols.get(lemma);
      if (symbol === undefined) this.symbols.set(lemma, (symbol = this.firstSteps.push(ROOT) - 1));
      const state = 2 * node + (i > 0 && endsPhrase(gaps[i]) ? 1 : 0);
      node = this.follow(state, symbol) || this.labelsAt.push(undefined) - 1;
      if (state === ROOT) this.firstSteps[symbol] = node;
      else this.edges.set(state, symbol, node);
    });
    // Pushing to an empty array would leave room for sixteen more.
    const labels = this.labelsAt[node];
    if (labels) labels.push(label);
    else this.labelsAt[node] = [label];
  }

  private symbolFor(word: number): number {
    if (this.symbolOfWord[word] === UNSEEN) {
      this.symbolOfWord[word] = this.symbols.get(this.lexicon.lemmas[word]) ?? IN_NO_LABEL;
    }
    return this.symbolOfWord[word];
  }

  /** The labels that end at a node and fit the words read. Those spelled like the text outrank the rest. */
  private fitting(labels: Label[], path: number[]): Label[] {
    const written = (i: number): string => this.lexicon.texts[path[i]];
    const fitting = labels.filter(({ needsCapitals }) => !needsCapitals || looksLikeAcronym(written(0)));
    if (fitting.length > 1) {
      for (const fold of [String, (text: string): string => text.toLowerCase()]) {
        const alike = fitting.filter(({ words }) =>
          words.every(({ text }, i) => fold(text) === fold(written(i))),
        );
        if (alike.length > 0) return alike;
      }
    }
    return fitting;
  }
}
