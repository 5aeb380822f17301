import type { Generator } from '../../meaning/generator';
import type { Progress } from '../../progress';
import type { LexiconPage } from '../../text/lexicon';
import { isContentWord, isNounOrUntagged, Tag } from '../../text/token';
import { WordReader } from '../../text/word-reader';
import type { Text } from '../phrases';
import { proseOf } from '../prose';

/** A phrase that a source offers for a text, whether or not the text has it. */
export interface Proposal {
  term: string;
  /** How sure the source is, up to about 1. A phrase that is offered again adds up. */
  support: number;
}

const INSTRUCTION = 'What is the topic of this text? Answer in two or three words.';
/** In tokens. */
const OPENING = 400;
const PASSAGES = 4;
const LONGEST_ANSWER = 10;
/** Answers' chances differ by orders of magnitude, so their support is a root of them. */
const ROOT = 4;
/** As a title has, and an acronym or `McGill` has not. */
const PLAIN_CAPITAL = /^A(?= )|(?<=^|[ -])\p{Lu}(?=\p{Ll}+(?!\p{L}))/gu;

/** A small model names one topic in many ways, so it is asked about each passage of the opening in turn. */
export async function generateProposals(
  text: Text,
  lexicon: LexiconPage,
  generator: Generator,
  answers: number,
  progress: Progress,
): Promise<Proposal[]> {
  const sentences = proseOf(text, lexicon, OPENING).match(/.+?(?:\. |$)/g) ?? [];
  const count = Math.min(PASSAGES, sentences.length);
  const proposals: Proposal[] = [];
  for (let i = 0; i < count; i++) {
    progress(i / count);
    const passage = sentences.slice((i * sentences.length) / count, ((i + 1) * sentences.length) / count);
    const question = {
      instruction: INSTRUCTION,
      text: passage.join('').trim(),
      answers,
      mostTokens: LONGEST_ANSWER,
    };
    for (const answer of await generator.answer(question))
      for (const term of phrasesIn(answer.text, text.language))
        proposals.push({ term, support: Math.exp(answer.logChance / ROOT) });
  }
  return proposals;
}

/** The items of an answer that end in a noun, without an article before them or a title's capitals. */
export function phrasesIn(answer: string, language: string): string[] {
  const reader = WordReader.for(language);
  return answer.split(/[,;:()]/).flatMap((item) => {
    const written = item.trim().replace(PLAIN_CAPITAL, (capital) => capital.toLowerCase());
    const { words, gaps, starts, ends } = reader.read(written);
    const tags = reader.language.tagWords(
      words,
      gaps,
      words.map(() => true),
    );
    const first = tags.findIndex(isContentWord);
    if (first < 0 || !isNounOrUntagged(tags.at(-1) ?? Tag.StopWord)) return [];
    return written.slice(starts[first], ends.at(-1));
  });
}
