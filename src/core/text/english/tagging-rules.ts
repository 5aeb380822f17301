import model from 'wink-eng-lite-web-model';
import type { Lexeme } from './dictionary';

/** In the model, a rule reads a part of speech, or a hint plus this. */
const HINT_BASE = 1_080_000;
/** The transition to a shorter rule that has already matched. */
const OTHERWISE = '2070003';
const FIRST_HINT = 32;
const SYMBOLS = 288;

type Machine = [
  version: number,
  lastState: number,
  transitions: Record<string, Record<string, number>>,
  outcomes: Record<string, string>,
  marks: Record<string, [number, number] | undefined>,
];

/** One pass of rules, as a trie in flat tables. */
class RuleSet {
  private readonly next: Uint16Array;
  private readonly shorterRule: Uint16Array;
  private readonly isRule: Uint8Array;
  /** The part of speech that a rule gives; negative where it overrides the dictionary. */
  private readonly outcome: Int8Array;
  /** Which of the matched words a rule retags. */
  private readonly retagged: Uint8Array;

  constructor([, lastState, transitions, outcomes, marks]: Machine) {
    const states = lastState + 1;
    this.next = new Uint16Array(states * SYMBOLS);
    this.shorterRule = Uint16Array.from(
      { length: states },
      (_, state) => transitions[state]?.[OTHERWISE] ?? 0,
    );
    this.isRule = Uint8Array.from({ length: states }, (_, state) => Number(state in outcomes));
    this.outcome = Int8Array.from({ length: states }, (_, state) => Number(outcomes[state] ?? 0));
    this.retagged = Uint8Array.from({ length: states }, (_, state) => marks[state]?.[0] ?? 0);
    for (const [state, edges] of Object.entries(transitions)) {
      for (const [input, target] of Object.entries(edges)) {
        const symbol = Number(input) > HINT_BASE ? Number(input) - HINT_BASE + FIRST_HINT : Number(input);
        if (symbol < SYMBOLS) this.next[Number(state) * SYMBOLS + symbol] = target;
      }
    }
  }

  /** Applies the longest rule at each place, without overlaps. */
  apply(words: Lexeme[], tags: number[]): void {
    for (let first = 0; first < words.length; first++) {
      let rule = 0;
      let end = first;
      for (let last = first, state = 0; last < words.length; last++) {
        state = this.next[state * SYMBOLS + (words[last].hint ? FIRST_HINT + words[last].hint : tags[last])];
        if (state === 0) break;
        const matched = this.isRule[state] ? state : this.shorterRule[state];
        if (matched === 0) continue;
        rule = matched;
        end = last;
        if (matched === state) break;
      }
      if (rule === 0) continue;
      const pos = this.outcome[rule];
      const word = first + this.retagged[rule];
      if (pos < 0 || (pos > 0 && words[word].possible & (1 << pos))) tags[word] = Math.abs(pos);
      first = end;
    }
  }
}

/**
 * wink-nlp's rules for parts of speech, run on words that are already looked up. Its own entry takes
 * only raw text, and spends most of its time on tokenising it.
 */
export class TaggingRules {
  private readonly passes = (model.pos as () => { machines: string[] })().machines.map(
    (json) => new RuleSet(JSON.parse(json)),
  );

  tag(words: Lexeme[]): number[] {
    const tags = words.map(({ usualPos }) => usualPos);
    for (const pass of this.passes) pass.apply(words, tags);
    return tags;
  }
}
