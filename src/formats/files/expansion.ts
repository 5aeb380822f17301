import { InputError } from '../../core/errors';
import { limitOf, LIMITS } from '../../core/limits';

/** Bounds what a file's own abbreviations add to it, since those made of others can double at each step. */
export class Expansion {
  private readonly what: string;
  private allowance: number = LIMITS.expansionGrace;

  constructor(what: string) {
    this.what = what;
  }

  countRead(characters: number): void {
    this.allowance += LIMITS.expansionRatio * characters;
  }

  allow(text: string): string {
    if (text.length > this.allowance)
      throw new InputError(
        `The ${this.what} expand to more than ${limitOf(LIMITS.expansionRatio, "times the file's size")}.`,
      );
    this.allowance -= text.length;
    return text;
  }
}
