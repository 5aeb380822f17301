import type { Wording } from '../../text/label-matcher';
import { Gap, Tag } from '../../text/token';
import { WordReader } from '../../text/word-reader';
import type { ReadLabel } from '../../vocabulary/growth/concept-finder';
import { isAcronym } from '../../vocabulary/growth/wording';
import type { Label } from '../../vocabulary/thesaurus';
import { writesCompoundsClosed, type Stems } from '../../text/stems';

/** A label as a set of stems, without its stop words. */
export interface LabelStems {
  subject: number;
  label: Label;
  stems: number[];
  /** Whether another concept has a label with the same set: `School libraries` and `Library schools`. */
  isShared: boolean;
}

/** The stems of labels that a word of the text may stand for, beside its own. */
export interface Kin {
  /** Those that it differs from only in its ending, which the stemmer did not bring together. */
  inflected: number[];
  /** Those inside it. */
  parts: number[];
}

/** A shorter run of letters turns up inside words by accident. */
const SHORTEST_PART = 4;
const LONGEST_STOP_WORD = 4;
const LONGEST_WORD = 40;

/** The words of the labels that serve in one language. */
export class LabelWords {
  /** By subject. */
  readonly labels: LabelStems[][];
  /** Each label, under the one of its stems that is in fewest labels. */
  readonly byRarest: (LabelStems[] | undefined)[];
  /** Another stem of each of those labels. Most labels can be ruled out by it, without a look at them. */
  readonly partners: (number[] | undefined)[];
  /** For each stem, the number of labels that have it. */
  readonly spread: Int32Array;
  private readonly stems: Stems;
  private readonly reader: WordReader;
  private readonly stopWords = new Map<string, boolean>();
  /** Stems, by their letters up to the ending. */
  private readonly byRoot = new Map<string, number[]>();
  private readonly kin = new Map<number, Kin>();

  constructor(read: ReadLabel[], subjects: number, stems: Stems, language: string) {
    this.stems = stems;
    this.reader = WordReader.for(language);
    const all = read
      .filter(({ wording }) => !isAcronym(wording.text))
      .map(({ id, label, wording }) => ({
        subject: id,
        label,
        stems: this.stemsOf(wording),
        isShared: false,
      }))
      .filter((label) => label.stems.length > 0);
    const bySubject = Array.from({ length: subjects }, (): LabelStems[] => []);
    for (const label of all) bySubject[label.subject].push(label);
    // A copy has no room to spare, which tells in very many short arrays.
    this.labels = bySubject.map((labels) => labels.slice());
    this.spread = new Int32Array(stems.texts.length);
    for (const label of all) for (const stem of label.stems) this.spread[stem]++;
    this.byRarest = new Array(stems.texts.length);
    for (const label of all) {
      const rarest = label.stems.reduce((a, b) => (this.spread[b] < this.spread[a] ? b : a));
      (this.byRarest[rarest] ??= []).push(label);
    }
    this.byRarest = this.byRarest.map((labels) => labels && withoutTwins(labels));
    this.partners = this.byRarest.map((labels, rarest) =>
      labels?.map((label) => label.stems.find((stem) => stem !== rarest) ?? rarest),
    );
    if (!writesCompoundsClosed(language)) return;
    this.spread.forEach((labels, stem) => {
      const text = stems.texts[stem];
      // A stem's last letters change with its ending: kaupunki, kaupungit.
      const root = text.slice(0, text.length > 8 ? -2 : text.length > 5 ? -1 : undefined);
      if (labels > 0 && root.length >= SHORTEST_PART)
        this.byRoot.set(root, [...(this.byRoot.get(root) ?? []), stem]);
    });
  }

  preferredStems(subject: number): number[] {
    return this.labels[subject].find(({ label }) => label.role === 'prefLabel')?.stems ?? [];
  }

  /** Only a language that closes its compounds has any. */
  get hasKin(): boolean {
    return this.byRoot.size > 0;
  }

  kinOf(stem: number): Kin {
    let kin = this.kin.get(stem);
    if (!kin) this.kin.set(stem, (kin = this.findKin(stem)));
    return kin;
  }

  private findKin(stem: number): Kin {
    const text = this.stems.texts[stem].slice(0, LONGEST_WORD);
    const kin: Kin = { inflected: [], parts: [] };
    for (let from = 0; from + SHORTEST_PART <= text.length; from += from === 0 ? 3 : 1) {
      for (let to = from + SHORTEST_PART; to <= text.length; to++) {
        for (const other of this.byRoot.get(text.slice(from, to)) ?? []) {
          const isInflected = from === 0 && text.length - this.stems.texts[other].length <= 2;
          if (other !== stem) (isInflected ? kin.inflected : kin.parts).push(other);
        }
      }
    }
    return kin;
  }

  /** In order of number. */
  private stemsOf({ words }: Wording): number[] {
    const stems: number[] = [];
    for (const word of words) {
      if (this.isStopWord(word.text)) continue;
      const stem = this.stems.of(word.text, word.lemma, this.reader.language.tag);
      if (!stems.includes(stem)) stems.push(stem);
    }
    return stems.toSorted((a, b) => a - b);
  }

  /** Only the words that join others are dropped: the A of `Vitamin A` stays. */
  private isStopWord(word: string): boolean {
    if (word.length > LONGEST_STOP_WORD) return false;
    let isStopWord = this.stopWords.get(word);
    if (isStopWord === undefined) {
      const [tag] = this.reader.language.tagWords(
        [this.reader.form(word.toLowerCase())],
        [Gap.Sentence],
        [false],
      );
      this.stopWords.set(
        word,
        (isStopWord = tag >= Tag.Link && tag <= Tag.Conjunction && !/^\p{Lu}$/u.test(word)),
      );
    }
    return isStopWord;
  }
}

/** Keeps one label of a concept for each set of stems, and marks the sets that concepts share. */
function withoutTwins(labels: LabelStems[]): LabelStems[] {
  const kept = new Set<LabelStems>();
  for (const twins of Map.groupBy(labels, ({ stems }) => stems.join()).values()) {
    const subjects = new Set<number>();
    for (const twin of twins) {
      if (!subjects.has(twin.subject)) kept.add(twin);
      subjects.add(twin.subject);
    }
    if (subjects.size > 1) for (const twin of twins) twin.isShared = true;
  }
  return labels.filter((label) => kept.has(label));
}
