import { ABSENT, KeyTable } from '../../key-table';
import { seeded } from '../../learning/random';
import { looksLikeAcronym } from '../../text/characters';
import type { LexiconPage } from '../../text/lexicon';
import { stemmerFor } from '../../text/stemmed-language';
import { continuesPhrase, EMPTY_WORD, Gap, isContentWord, Tag, tagOf, wordOf } from '../../text/token';
import { WordReader } from '../../text/word-reader';
import { isAcronym, isUsableIn, withoutQualifier } from '../../vocabulary/growth/wording';
import type { Setting } from '../method';

/** A label, as one meaning of its pseudo-phrase. */
export interface Sense {
  subject: number;
  /** In words, with its stop words. */
  length: number;
  /** In the label's order, without its stop words. */
  lemmas: string[];
  needsCapitals: boolean;
}

/** A pseudo-phrase's key is the sum of its stems' random halves. No order changes a sum, which spares the sorting. */
interface Stem {
  high: number;
  low: number;
}

interface Word {
  /** Undefined where no label has it. */
  stem: Stem | undefined;
  isStopWord: boolean;
  /** Its capitals may make a name of it: WHO, or the A of vitamin A. */
  mayBeName: boolean;
}

const canBeName = (text: string): boolean => /^\p{Lu}$/u.test(text) || looksLikeAcronym(text);

/** Matches the n-grams of documents in one language to labels, with stop words out, stemmed and in any order. */
export class PseudoPhraseMatcher {
  private readonly lexicon: LexiconPage;
  private readonly reader: WordReader;
  private readonly stemOf: (text: string, lemma: string) => string;
  private readonly random = seeded(1);
  private readonly stems = new Map<string, Stem>();
  private readonly phrases = new KeyTable();
  private readonly senses: Sense[][] = [];
  private readonly stopWords = new Map<string, boolean>();
  /** By their ids in the lexicon. */
  private readonly words: (Word | undefined)[];
  private longest = 0;

  constructor({ subjects, lexicon }: Setting, language: string) {
    this.lexicon = lexicon;
    this.words = new Array(lexicon.texts.length);
    this.reader = WordReader.for(language);
    const stem = stemmerFor(language);
    // In other languages a lemma is a stem already, unless short capitals such as TERRE were taken for an acronym.
    this.stemOf = (text, lemma) =>
      language === 'en' ? stem(lemma) : looksLikeAcronym(text) ? stem(this.lowerCase(text)) : lemma;
    const labels = [...subjects.entries.values()].flatMap((entry, subject) =>
      entry.labels
        .filter((label) => isUsableIn(label, language))
        .map(({ text }) => ({ subject, text: withoutQualifier(text) })),
    );
    // In a vocabulary that is all in capitals, OATS is no acronym.
    const capitals = labels.filter(({ text }) => text === text.toUpperCase());
    const isShouted = 2 * capitals.length > labels.length && capitals.some(({ text }) => !isAcronym(text));
    for (const { subject, text } of labels)
      this.add(
        subject,
        isShouted && text.length > 3 ? text.replace(/\S{2,}/g, (word) => this.lowerCase(word)) : text,
      );
  }

  /** Reports every match, nested ones too, in the order of the text. None starts or ends with a stop word. */
  match(tokens: Uint32Array, found: (sense: Sense, from: number) => void): void {
    const read: number[] = [];
    for (let from = 0; from < tokens.length; from++) {
      let high = 0;
      let low = 0;
      read.length = 0;
      for (let at = from; at < from + this.longest && (at === from || continuesPhrase(tokens, at)); at++) {
        const id = wordOf(tokens[at]);
        const { stem, isStopWord, mayBeName } = (this.words[id] ??= this.describe(id));
        if (isStopWord && !(mayBeName && isContentWord(tagOf(tokens[at])))) {
          if (at === from) break;
          continue;
        }
        if (!stem) break;
        read.push(id);
        high = (high + stem.high) | 0;
        low = (low + stem.low) | 0;
        const phrase = this.phrases.get(high, low);
        if (phrase !== ABSENT)
          for (const sense of this.closest(this.senses[phrase], read)) found(sense, from);
      }
    }
  }

  /** Of labels with one pseudo-phrase, those that the text comes closest to: school libraries, not library schools. */
  private closest(senses: Sense[], read: number[]): Sense[] {
    if (senses.length === 1 && !senses[0].needsCapitals) return senses;
    const { texts, lemmas } = this.lexicon;
    const closeness = senses.map((sense) => {
      const isAlike = sense.lemmas.every((lemma, i) => lemma === lemmas[read[i]]);
      if (sense.needsCapitals) return isAlike && looksLikeAcronym(texts[read[0]]) ? 3 : 0;
      return isAlike ? 2 : 1;
    });
    const best = Math.max(1, ...closeness);
    return senses.filter((_, i) => closeness[i] === best);
  }

  private add(subject: number, label: string): void {
    const { words } = this.reader.read(label);
    const needsCapitals = isAcronym(label);
    const kept = words.filter(({ text }) => canBeName(text) || !this.isStopWord(text));
    if (kept.length === 0) return;
    let high = 0;
    let low = 0;
    for (const { text, lemma } of kept) {
      const stem = this.enter(this.stemOf(text, lemma));
      high = (high + stem.high) | 0;
      low = (low + stem.low) | 0;
    }
    if (this.phrases.get(high, low) === ABSENT) this.phrases.set(high, low, this.senses.push([]) - 1);
    const lemmas = kept.map(({ lemma }) => lemma);
    this.senses[this.phrases.get(high, low)].push({ subject, length: words.length, lemmas, needsCapitals });
    this.longest = Math.max(this.longest, words.length);
  }

  private enter(text: string): Stem {
    const half = (): number => (this.random() * 2 ** 32) | 0;
    const stem = this.stems.get(text) ?? { high: half(), low: half() };
    this.stems.set(text, stem);
    return stem;
  }

  private describe(id: number): Word {
    const text = this.lexicon.texts[id];
    return {
      stem: this.stems.get(this.stemOf(text, this.lexicon.lemmas[id])),
      isStopWord: id === EMPTY_WORD || this.isStopWord(text),
      mayBeName: canBeName(text),
    };
  }

  /** The word is judged alone, so that a label and a text lose the same words. */
  private isStopWord(text: string): boolean {
    const lower = this.lowerCase(text);
    let isStopWord = this.stopWords.get(lower);
    if (isStopWord === undefined) {
      const [tag] = this.reader.language.tagWords([this.reader.form(lower)], [Gap.Sentence], [false]);
      this.stopWords.set(lower, (isStopWord = !isContentWord(tag) && tag !== Tag.Number));
    }
    return isStopWord;
  }

  private lowerCase(text: string): string {
    return text.toLocaleLowerCase(this.reader.language.tag);
  }
}
