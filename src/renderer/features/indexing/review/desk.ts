import type { DocumentContent } from '../../../../contract/documents';
import type { BatchQueue, ConceptOption, OpenBatch, Sheet, SheetRow } from '../../../../contract/review';
import { call, messageOf } from '../../../bridge/call';
import { counted } from '../../../components/format';
import { replayNotice, type Direction } from '../../../components/HistoryButtons';
import { unwrap } from '../../../components/text-blocks';
import { unreviewedAfter, withDocument } from './queue-state';
import { inSameOrder, keyOf, rowsOf } from './rows';

/** A choice of concept. A swap's options are fixed, and the others' come from what is typed. */
export type Prompt = { text: string; active: number } & (
  { purpose: 'add' | 'propose' } | { purpose: 'broader' | 'narrower'; replaces: SheetRow }
);

export interface DeskState {
  batch?: OpenBatch;
  /** Whether the batch was read during a run, which has since suggested for more of it. */
  isRunning?: boolean;
  sheet?: Sheet;
  content?: DocumentContent;
  /** A row's key. Null is past the last row. */
  selected: string | null;
  /** Which of the row's highlights is in view. */
  place: number;
  prompt: Prompt | null;
  message: { text: string; isFault?: boolean } | null;
}

/**
 * The review desk. Every key and click waits its turn and then acts on what those before it left,
 * so typing ahead does the same as typing slowly.
 */
export class Desk {
  readonly batch: number;
  state: DeskState = { selected: null, place: 0, prompt: null, message: null };
  private readonly onWritten: () => void;
  private readonly listeners = new Set<() => void>();
  private readonly waiting: (() => unknown)[] = [];
  private ahead: DocumentContent | undefined;

  constructor(batch: number, onWritten: () => void) {
    this.batch = batch;
    this.onWritten = onWritten;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  get isIdle(): boolean {
    return this.waiting.length === 0;
  }

  get row(): SheetRow | undefined {
    return rowsOf(this.state.sheet).find((row) => keyOf(row) === this.state.selected);
  }

  /** All the methods below are called from such a turn. */
  enqueue(turn: () => unknown): void {
    if (this.waiting.push(turn) === 1) void this.drain();
  }

  set(change: Partial<DeskState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }

  say(text: string | null): void {
    this.set({ message: text === null ? null : { text } });
  }

  /** Reads the batch afresh: at first, and after a run or other work outside the desk. */
  async load(): Promise<void> {
    const batch = await call('review.open', { batch: this.batch });
    const { sheet } = this.state;
    const wanted = sheet?.number ?? batch.current ?? unreviewedAfter(batch.queue, -1) ?? 0;
    const { numbers } = batch.queue;
    const document = numbers.find((number) => number >= wanted) ?? numbers.at(-1);
    this.set({ batch });
    if (!document) return this.set({ sheet: undefined });
    if (document !== sheet?.number) return this.open(document);
    const fresh = await call('review.sheet', this.at);
    // Keys that are waiting were meant for the rows in view.
    if (rowsOf(sheet).length > 0 && (this.waiting.length > 1 || this.state.prompt))
      return this.show(inSameOrder(fresh, sheet));
    this.show(fresh);
    if (!this.row) this.select(firstUndecided(fresh));
  }

  async open(document: number): Promise<void> {
    const at = { batch: this.batch, document };
    const [sheet, content] = await Promise.all([
      call('review.sheet', at),
      this.ahead?.number === document ? this.ahead : readText(document),
      call('review.visit', at),
    ]);
    this.show(sheet, { content, selected: firstUndecided(sheet), place: 0, prompt: null, message: null });
    // A failure here comes again, and is shown, when that document is opened.
    this.fetchAhead().catch(() => {});
  }

  async turnPage(step: 1 | -1): Promise<void> {
    const other = this.queue.numbers[this.position + step];
    if (other) await this.open(other);
    else this.say(`This is the ${step > 0 ? 'last' : 'first'} document of the batch.`);
  }

  async moveOn(): Promise<void> {
    const { sheet } = this.state;
    // A model would learn that the suggestions still to come were wrong.
    if (sheet?.isWaiting && rowsOf(sheet).length === 0)
      return this.say('This document is waiting for its suggestions. Press → to skip it.');
    await call('review.finish', this.at);
    await this.written(null);
    const next = this.nextUnreviewed;
    if (next) await this.open(next);
  }

  select(selected: string | null): void {
    if (selected !== this.state.selected) this.set({ selected, place: 0 });
  }

  stepRow(step: 1 | -1): void {
    const keys = rowsOf(this.state.sheet).map(keyOf);
    const { selected } = this.state;
    const from = selected === null ? keys.length : keys.indexOf(selected);
    this.select(keys[Math.max(0, Math.min(keys.length - 1, from + step))] ?? null);
  }

  stepEvidence(step: 1 | -1): void {
    const count = this.row?.evidence.length;
    if (count) this.set({ place: (this.state.place + count + step) % count });
  }

  async decide(verdict: 'accept' | 'reject'): Promise<void> {
    const { row } = this;
    if (!row) return this.say('No subject is selected. Press ↑ to choose one, or Enter to move on.');
    const keys = rowsOf(this.state.sheet).map(keyOf);
    const done = await call('review.decide', { ...this.at, vocabulary: row.vocabulary, [verdict]: row.uri });
    await this.written(done, keys[keys.indexOf(keyOf(row)) + 1] ?? null);
  }

  async swap(purpose: 'broader' | 'narrower'): Promise<void> {
    const { row } = this;
    if (!row) return this.say('No subject is selected. Press ↑ to choose one.');
    if (row[purpose].length === 0) return this.say(`“${row.label}” has no ${purpose} concept.`);
    const prompt = { purpose, replaces: row, text: '', active: 0 };
    if (row[purpose].length > 1) this.set({ prompt, message: null });
    else await this.take((await this.optionsFor(prompt))[0], prompt);
  }

  ask(purpose: 'add' | 'propose', text: string): void {
    this.set({ prompt: { purpose, text, active: 0 }, message: null });
  }

  async optionsFor(prompt: Prompt): Promise<ConceptOption[]> {
    const { text } = prompt;
    if ('replaces' in prompt) {
      const { vocabulary } = prompt.replaces;
      return prompt.replaces[prompt.purpose]
        .filter(({ label }) => label.toLowerCase().includes(text.trim().toLowerCase()))
        .map(({ uri, label, scopeNote }) => ({ vocabulary, uri, label, note: '', scopeNote }));
    }
    return call('review.options', { ...this.at, text, purpose: prompt.purpose });
  }

  async take({ vocabulary, uri, label }: ConceptOption, prompt: Prompt): Promise<void> {
    const at = { ...this.at, vocabulary };
    const reject = 'replaces' in prompt ? prompt.replaces.uri : undefined;
    const made =
      uri === null
        ? await call('review.propose', { ...at, label })
        : { uri, description: await call('review.decide', { ...at, accept: uri, reject }) };
    this.set({ prompt: null });
    // After an addition, the indexer goes on from where they were. A swap may well be followed by another.
    const selected = reject ? keyOf({ vocabulary, uri: made.uri }) : this.state.selected;
    await this.written(made.description, selected);
    if (made.description === null) this.say(`The document has “${label}” already.`);
  }

  async replay(direction: Direction): Promise<void> {
    const replayed = await call(`review.${direction}`, { batch: this.batch });
    const focus = replayed?.focus;
    if (focus && focus.document !== this.at.document && this.queue.numbers.includes(focus.document))
      await this.open(focus.document);
    const key = focus?.uri ? keyOf({ ...focus, uri: focus.uri }) : null;
    await this.written(null);
    if (rowsOf(this.state.sheet).some((row) => keyOf(row) === key)) this.select(key);
    this.say(`${replayNotice(direction, replayed)} ${replayed?.note ?? ''}`.trim());
  }

  /** Shows the sheet as a change has left it. */
  async written(description: string | null, selected = this.state.selected): Promise<void> {
    this.onWritten();
    const fresh = await call('review.sheet', this.at);
    this.show(inSameOrder(fresh, this.state.sheet ?? fresh), {
      selected,
      place: selected === this.state.selected ? this.state.place : 0,
      message: description === null ? null : { text: `Done: ${description}.` },
    });
    if (!this.row) this.select(null);
  }

  private get at(): { batch: number; document: number } {
    if (!this.state.sheet) throw new Error('No document is at the desk.');
    return { batch: this.batch, document: this.state.sheet.number };
  }

  private get queue(): BatchQueue {
    if (!this.state.batch) throw new Error('No batch is at the desk.');
    return this.state.batch.queue;
  }

  private get position(): number {
    return this.queue.numbers.indexOf(this.state.sheet?.number ?? 0);
  }

  private get nextUnreviewed(): number | undefined {
    return unreviewedAfter(this.queue, this.position);
  }

  private show(sheet: Sheet, change: Partial<DeskState> = {}): void {
    const { batch } = this.state;
    this.set({ sheet, batch: batch && { ...batch, queue: withDocument(batch.queue, sheet) }, ...change });
  }

  /** The sheet is not kept, since it may change, but reading it leaves its evidence found. */
  private async fetchAhead(): Promise<void> {
    const next = this.nextUnreviewed;
    if (!next) return;
    this.ahead = await readText(next);
    await call('review.sheet', { batch: this.batch, document: next });
  }

  private async drain(): Promise<void> {
    for (; this.waiting.length > 0; this.waiting.shift()) {
      try {
        // A turn that needs no call ends at once, so that the next key finds the desk idle.
        const work = this.waiting[0]();
        if (work instanceof Promise) await work;
      } catch (error) {
        // They counted on this one, and would now reach the wrong row or document.
        const dropped = this.waiting.splice(1).length;
        const note = dropped > 0 ? ` The desk skipped ${counted(dropped, 'key')} pressed after that.` : '';
        this.set({ message: { text: messageOf(error) + note, isFault: true } });
      }
    }
  }
}

async function readText(number: number): Promise<DocumentContent> {
  const content = await call('review.text', { number });
  return { ...content, text: unwrap(content.text) };
}

function firstUndecided(sheet: Sheet): string | null {
  const rows = rowsOf(sheet);
  const row = rows.find(({ state }) => state === 'suggested') ?? rows[0];
  return row ? keyOf(row) : null;
}
