import type { Definition } from '../text/acronyms';
import { looksLikeAcronym } from '../text/characters';
import type { LexiconPage } from '../text/lexicon';
import { wordOf } from '../text/token';
import { WordReader } from '../text/word-reader';
import type { CorpusDocument, Span } from './corpus-document';
import { EMPTY_KEY, joinKeys, keyOfLemma, sameKey, type TermKey } from './term-key';

export const KEY_STRIDE = 3;

interface Sense {
  key: TermKey;
  longForm: Span;
  votes: number;
}

/**
 * The key of each word in the lexicon. An acronym has the key of its long form: the one that its own
 * document gives, or else the one that most definitions agree on, the target's before the context's.
 */
export class WordKeys {
  /** `high`, `low` and `length` for each word. */
  readonly table: Int32Array;
  private readonly lexicon: LexiconPage;
  private readonly spellingsOfAcronym = new Map<string, number[]>();
  private readonly usualSenses = new Map<string, Sense>();
  private readonly ownSenses = new Map<CorpusDocument, [acronym: string, key: TermKey][]>();
  private current: CorpusDocument | undefined;

  constructor(lexicon: LexiconPage) {
    this.lexicon = lexicon;
    this.table = new Int32Array(KEY_STRIDE * lexicon.texts.length);
    lexicon.lemmas.forEach((lemma, word) => {
      this.setKey(word, keyOfLemma(lemma));
      if (!looksLikeAcronym(lexicon.texts[word])) return;
      const spellings = this.spellingsOfAcronym.get(lemma);
      if (spellings) spellings.push(word);
      else this.spellingsOfAcronym.set(lemma, [word]);
    });
  }

  learnAcronyms(target: CorpusDocument[], context: CorpusDocument[]): void {
    const inTarget = this.collectSenses(target);
    const inContext = this.collectSenses(context);
    for (const [acronym, senses] of new Map([...inContext, ...inTarget])) {
      const best = senses.reduce((a, b) => (b.votes > a.votes ? b : a));
      if (2 * best.votes > senses.reduce((sum, { votes }) => sum + votes, 0))
        this.usualSenses.set(acronym, best);
    }
    // The second round expands an acronym within a long form, as in `multimodal LLMs (MLLMs)`.
    for (const [acronym, { key }] of this.usualSenses) this.setSense(acronym, key);
    for (const sense of this.usualSenses.values()) sense.key = this.keyOfSpan(sense.longForm);
    for (const [acronym, { key }] of this.usualSenses) this.setSense(acronym, key);

    for (const documents of [target, context])
      for (const document of documents) this.learnOwnSenses(document);
  }

  get longForms(): Span[] {
    return [...this.usualSenses.values()].map(({ longForm }) => longForm);
  }

  /** Makes `table` hold this document's senses. */
  enter(document: CorpusDocument | undefined): void {
    const leaving = this.current && this.ownSenses.get(this.current);
    if (leaving) for (const [acronym] of leaving) this.setSense(acronym, this.usualKey(acronym));
    const entering = document && this.ownSenses.get(document);
    if (entering) for (const [acronym, key] of entering) this.setSense(acronym, key);
    this.current = entering && document;
  }

  keyOfWord(word: number): TermKey {
    const at = KEY_STRIDE * word;
    return { high: this.table[at], low: this.table[at + 1], length: this.table[at + 2] };
  }

  /** The key of a term as a person typed it. With `anyCase`, `llm` counts as an acronym too. */
  keyOfText(text: string, language: string, anyCase: boolean = false): TermKey {
    return WordReader.for(language)
      .read(text)
      .words.map((word) =>
        anyCase || looksLikeAcronym(word.text) ? this.usualKey(word.lemma) : keyOfLemma(word.lemma),
      )
      .reduce(joinKeys, EMPTY_KEY);
  }

  private keyOfSpan({ document, from, to }: Span): TermKey {
    let key = EMPTY_KEY;
    for (let i = from; i < to; i++) key = joinKeys(key, this.keyOfWord(wordOf(document.tokens[i])));
    return key;
  }

  private acronymOf(document: CorpusDocument, definition: Definition): string {
    return this.lexicon.lemmas[wordOf(document.tokens[definition.acronym])];
  }

  private collectSenses(documents: CorpusDocument[]): Map<string, Sense[]> {
    const found = new Map<string, Sense[]>();
    for (const document of documents) {
      for (const definition of document.definitions) {
        const acronym = this.acronymOf(document, definition);
        const longForm = { document, from: definition.from, to: definition.to };
        const key = this.keyOfSpan(longForm);
        const senses = found.get(acronym) ?? [];
        found.set(acronym, senses);
        const sense = senses.find((other) => sameKey(other.key, key));
        if (sense) sense.votes++;
        else senses.push({ key, longForm, votes: 1 });
      }
    }
    return found;
  }

  private learnOwnSenses(document: CorpusDocument): void {
    const own: [string, TermKey][] = [];
    for (const definition of document.definitions) {
      const acronym = this.acronymOf(document, definition);
      const key = this.keyOfSpan({ document, from: definition.from, to: definition.to });
      if (!sameKey(key, this.usualKey(acronym))) own.push([acronym, key]);
    }
    if (own.length > 0) this.ownSenses.set(document, own);
  }

  private usualKey(acronym: string): TermKey {
    return this.usualSenses.get(acronym)?.key ?? keyOfLemma(acronym);
  }

  private setSense(acronym: string, key: TermKey): void {
    for (const word of this.spellingsOfAcronym.get(acronym) ?? []) this.setKey(word, key);
  }

  private setKey(word: number, { high, low, length }: TermKey): void {
    this.table[KEY_STRIDE * word] = high;
    this.table[KEY_STRIDE * word + 1] = low;
    this.table[KEY_STRIDE * word + 2] = length;
  }
}
