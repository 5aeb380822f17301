import { fitsNounPhrase, Gap, gapOf, isNounOrUntagged, Tag, tagOf, wordOf } from '../text/token';
import { plainWords, type PhraseMatcher } from './phrase-matching';

const JOINING: Tag[] = [Tag.Link, Tag.Article, Tag.Preposition, Tag.Conjunction];

interface Word {
  text: string;
  form: string;
  tag: Tag;
  startsSentence: boolean;
}

/** Finds a matcher's keys in one document. An occurrence lies within a sentence. */
export class PhrasePlaces {
  private readonly words: Word[] = [];
  private readonly places: Map<string, number[]>;

  /** `texts` are the lexicon's. */
  constructor(tokens: Uint32Array, texts: readonly string[], matcher: PhraseMatcher) {
    for (const token of tokens)
      plainWords(texts[wordOf(token)]).forEach((text, i) => {
        const startsSentence = i === 0 && gapOf(token) === Gap.Sentence;
        this.words.push({ text, form: matcher.formOf(text), tag: tagOf(token), startsSentence });
      });
    this.places = Map.groupBy(this.words.keys(), (at) => this.words[at].form);
  }

  count(key: string): number {
    return this.occurrences(key).length;
  }

  /** Whether the text has it, but nowhere as a noun phrase. */
  isUngrammatical(key: string): boolean {
    const occurrences = this.occurrences(key);
    return occurrences.length > 0 && !occurrences.some(isNounPhrase);
  }

  private occurrences(key: string): Word[][] {
    const forms = key.split(' ');
    const continues = (word: Word | undefined, i: number): boolean =>
      word?.form === forms[i] && (i === 0 || !word.startsSentence);
    return (this.places.get(forms[0]) ?? [])
      .filter((at) => forms.every((_, i) => continues(this.words[at + i], i)))
      .map((at) => this.words.slice(at, at + forms.length));
  }
}

/** A gerund may lead it, as in `querying multiple registries`. */
function isNounPhrase(words: Word[]): boolean {
  const fits = ({ tag, text }: Word, i: number): boolean =>
    fitsNounPhrase(tag) ||
    tag === Tag.Number ||
    (i === 0 ? tag === Tag.Verb && text.endsWith('ing') : JOINING.includes(tag) || tag === Tag.StopWord);
  const last = words.findLast(({ tag }) => tag !== Tag.Number);
  return last !== undefined && isNounOrUntagged(last.tag) && words.every(fits);
}
