import { counted, quoteList } from '../wording';

const MOST_NAMED = 3;

/** Says each thing once, with the documents that it is about. */
export class Remarks {
  private readonly byMessage = new Map<string, { ids: Set<string>; examples: Set<string> }>();

  add(id: string, message: string, example?: string): void {
    const remark = this.byMessage.get(message) ?? { ids: new Set(), examples: new Set() };
    this.byMessage.set(message, remark);
    remark.ids.add(id);
    if (example !== undefined) remark.examples.add(example);
  }

  list(most: number = MOST_NAMED): string[] {
    return [...this.byMessage].map(([message, { ids, examples }]) => {
      const which = examples.size > 0 ? `${quoteList([...examples], most)}, in ` : '';
      return `${message} (${which}${counted(ids.size, 'document')}: ${quoteList([...ids], most)})`;
    });
  }
}
