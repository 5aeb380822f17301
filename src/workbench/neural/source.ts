import type { Traits } from './catalogue';

/** Where a model's files come from. */
export interface Source {
  name: string;
  /** How a message begins that is about it. */
  description: string;
  traits: Partial<Traits>;
  /** Undefined for a file that it does not have. */
  bytesOf(path: string): number | undefined;
  fetch(path: string, to: string, report: (bytes: number) => void): Promise<void>;
}
