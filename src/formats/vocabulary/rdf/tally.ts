import { formatCount, quote } from '../../wording';

const SHOWN = 3;

/** Gathers the cases of each warning, so that it is given once, with examples. */
export class Tally {
  private readonly cases = new Map<string, Set<string>>();

  /** `warning` is a sentence without its full stop. */
  note(warning: string, example: string): void {
    this.cases.set(warning, (this.cases.get(warning) ?? new Set<string>()).add(example));
  }

  warnings(): string[] {
    return Array.from(this.cases, ([warning, examples]) => {
      const more = examples.size > SHOWN ? ` and ${formatCount(examples.size - SHOWN)} more` : '';
      return `${warning}: ${[...examples].slice(0, SHOWN).map(name).join(', ')}${more}.`;
    });
  }
}

/** As `quote`, but with room for a whole address. */
export const name = (value: string): string =>
  value.length <= 200 && !/\p{Cc}/u.test(value) ? `"${value}"` : quote(value);
