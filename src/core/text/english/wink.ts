import model from 'wink-eng-lite-web-model';
import winkNLP, { type Document, type ItsFunction, type WinkMethods } from 'wink-nlp';

/**
 * wink-nlp's dictionary and tagger. It remembers every word that it is given, and what it remembers
 * changes how it reads later text. So it only ever gets words from its own dictionary, which keeps a
 * document's analysis the same on any thread, and also skips its slow tokeniser.
 */
export class Wink {
  private readonly nlp: WinkMethods = winkNLP(model, ['pos']);
  private readonly empty: Document = this.nlp.readDoc('');

  knows(word: string): boolean {
    return /^[a-z]+$/.test(word) && !this.empty.isOOV(word);
  }

  /** Universal Dependencies tags. A contraction such as `cannot` gets two. */
  tag(knownWords: string[]): string[] {
    return this.nlp.readDoc(knownWords.join(' ')).tokens().out(this.nlp.its.pos);
  }

  /** The word's usual tag, which is its tag out of context. */
  usualTag(word: string): string | undefined {
    const tags = this.knows(word) ? this.tag([word]) : [];
    return tags.length === 1 ? tags[0] : undefined;
  }

  canBeVerb(word: string): boolean {
    return this.knows(word) && this.tag(['we', 'will', word, 'the'])[2] === 'VERB';
  }

  /** Whether the word is a verb's past tense or participle, which differ from its lemma by more than an s. */
  isPast(word: string): boolean {
    if (!this.knows(word)) return /..[^e]ed$/.test(word);
    const [lemma] = this.nlp
      .readDoc(word)
      .tokens()
      .out(this.nlp.its.lemma as ItsFunction<string>);
    return lemma !== word && !/(?:s|ing)$/.test(word);
  }

  canBeNoun(word: string): boolean {
    return this.knows(word) && this.tag(['the', word, 'of'])[1] === 'NOUN';
  }
}
