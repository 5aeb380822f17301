import { SKOS } from '../../../core/vocabulary/namespaces';
import { tidy } from '../../../core/vocabulary/tidy';
import { Entry, type Contents, type Wording } from './entries';

/** Follows a hierarchy that is given by position: a column a level, or an indented line. */
export class Levels {
  readonly #contents: Contents;
  /** From the top down to the latest entry. */
  readonly #path: { level: number; entry: Entry }[] = [];
  readonly #children = new Map<Entry | undefined, Map<string, Entry>>();

  constructor(contents: Contents) {
    this.#contents = contents;
  }

  /** Puts an entry under the latest one of a lower level. */
  place(entry: Entry, level: number): void {
    const parent = this.#parentAt(level);
    if (parent) entry.links.push({ predicate: SKOS.broader, target: parent });
    this.#childrenOf(parent).set(entry.name ?? '', entry);
    this.#path.push({ level, entry });
  }

  /**
   * Reads a row that has each level's names, in one language or more, and names its own entry after
   * the deepest. Empty levels at its start are as in the rows above. False where it has no name.
   */
  follow(entry: Entry, levels: Wording[][]): boolean {
    const steps = levels
      .map((names, level) => ({ names, level, name: tidy(names[0]?.text ?? '') }))
      .filter(({ name }) => name);
    // Some tables fill a short path up by repeating its last name.
    while (steps.length > 1 && !entry.uri && steps.at(-1)?.name === steps.at(-2)?.name) steps.pop();
    for (const [i, { names, level, name }] of steps.entries()) {
      const isLast = i === steps.length - 1;
      const known = isLast ? undefined : this.#childrenOf(this.#parentAt(level)).get(name);
      if (known) {
        this.#path.push({ level, entry: known });
        continue;
      }
      const next = isLast ? entry : new Entry(entry.place);
      const others = next.labels.splice(0);
      for (const wording of names) next.addLabel('prefLabel', wording);
      next.labels = next.labels.concat(others);
      next.isImplied = !isLast;
      if (!isLast) this.#contents.entries.push(next);
      this.place(next, level);
    }
    return steps.length > 0;
  }

  #parentAt(level: number): Entry | undefined {
    while ((this.#path.at(-1)?.level ?? -Infinity) >= level) this.#path.pop();
    return this.#path.at(-1)?.entry;
  }

  #childrenOf(parent: Entry | undefined): Map<string, Entry> {
    const children = this.#children.get(parent) ?? new Map<string, Entry>();
    this.#children.set(parent, children);
    return children;
  }
}
