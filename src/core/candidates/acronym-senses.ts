import { looksLikeAcronym } from '../text/characters';
import type { LexiconPage } from '../text/lexicon';
import { wordOf } from '../text/token';
import { WordReader } from '../text/word-reader';
import type { CorpusDocument, Span } from './corpus-document';
import { EMPTY_KEY, joinKeys, keyOfLemma, sameKey, type TermKey } from './term-key';
import { KEY_STRIDE, WordKeys } from './word-keys';

/** A sense that first appears after this many others is not the usual one. */
const MOST_SENSES = 100;

interface Sense extends Span {
  key: TermKey;
  votes: number;
}

/** Makes the word keys for a lexicon, and learns what each acronym usually stands for. */
export class AcronymSenses {
  readonly keys: WordKeys;
  /** One spelling of each acronym, by its lemma, which stands for them all. */
  private readonly acronyms = new Map<string, number>();
  private readonly firstSpelling: Int32Array;

  constructor({ texts, lemmas }: LexiconPage) {
    const nextSpelling = new Int32Array(texts.length);
    this.firstSpelling = new Int32Array(texts.length);
    this.keys = new WordKeys({ table: new Int32Array(KEY_STRIDE * texts.length), nextSpelling });
    for (let word = 0; word < texts.length; word++) {
      this.keys.setKey(word, keyOfLemma(lemmas[word]));
      if (!looksLikeAcronym(texts[word])) continue;
      const first = this.acronyms.get(lemmas[word]) ?? word;
      if (first === word) this.acronyms.set(lemmas[word], word);
      this.firstSpelling[word] = first;
      nextSpelling[word] = nextSpelling[first];
      nextSpelling[first] = word;
    }
  }

  /**
   * An acronym takes the long form that most of its definitions agree on, the target's before the
   * context's. Returns where each of those is spelled out.
   */
  learn(target: CorpusDocument[], context: CorpusDocument[]): Span[] {
    const inTarget = this.collect(target, new Map());
    const agreed: [acronym: number, Sense][] = [];
    for (const found of [inTarget, this.collect(context, inTarget)]) {
      for (const [acronym, senses] of found) {
        const votes = senses.reduce((sum, sense) => sum + sense.votes, 0);
        const usual = senses.find((sense) => 2 * sense.votes > votes);
        if (usual) agreed.push([acronym, usual]);
      }
    }
    for (const [acronym, { key }] of agreed) this.keys.setSense(acronym, key);
    // A long form may itself hold an acronym, as in `multimodal LLMs (MLLMs)`.
    const expanded = agreed.map(([, { document, from, to }]) =>
      this.keys.keyOfTokens(document.tokens, from, to),
    );
    agreed.forEach(([acronym], i) => this.keys.setSense(acronym, expanded[i]));
    return agreed.map(([, sense]) => sense);
  }

  /** The key of a term as a person typed it. With `anyCase`, `llm` counts as an acronym too. */
  keyOfText(text: string, language: string, anyCase: boolean = false): TermKey {
    this.keys.enter(undefined);
    let key = EMPTY_KEY;
    for (const word of WordReader.for(language).read(text).words) {
      const acronym = anyCase || looksLikeAcronym(word.text) ? this.acronyms.get(word.lemma) : undefined;
      key = joinKeys(key, acronym === undefined ? keyOfLemma(word.lemma) : this.keys.keyOfWord(acronym));
    }
    return key;
  }

  private collect(documents: CorpusDocument[], settled: Map<number, Sense[]>): Map<number, Sense[]> {
    const found = new Map<number, Sense[]>();
    for (const document of documents) {
      for (const { acronym: position, from, to } of document.definitions) {
        const acronym = this.firstSpelling[wordOf(document.tokens[position])];
        if (acronym === 0 || settled.has(acronym)) continue;
        const key = this.keys.keyOfTokens(document.tokens, from, to);
        const senses = found.get(acronym);
        const sense = senses?.find((other) => sameKey(other.key, key));
        if (sense) sense.votes++;
        else if (!senses) found.set(acronym, [{ document, from, to, key, votes: 1 }]);
        else if (senses.length < MOST_SENSES) senses.push({ document, from, to, key, votes: 1 });
      }
    }
    return found;
  }
}
