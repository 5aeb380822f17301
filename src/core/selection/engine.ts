import type { Progress } from '../progress';
import type { Domain } from './domain';
import { type Kernels, SHARED_KERNELS, type SharedKernel } from './kernels';
import type { Arrays } from './layout';
import {
  awaitChange,
  CLOSED,
  Control,
  CONTROL_BYTES,
  type SharedWork,
  ticketCount,
  workOneTicket,
} from './tickets';
import { abandonWorkspace, openWorkspace } from './workspace';

export interface SelectionJob {
  progress?: Progress;
  /** Asks for a second thread to call `assist(work)`. It may come late, or never. */
  recruit?: (work: SharedWork) => void;
}

/** A ticket takes a fraction of one such wait. They are counted, not timed, because a computer may sleep. */
const WAIT_MILLISECONDS = 1000;
const MOST_WAITS = 20;

/** Runs the kernels for one selection, on this thread and on an assistant if one comes. Close it afterwards. */
export class Engine {
  readonly arrays: Arrays;
  readonly kernels: Kernels;
  private readonly work: SharedWork;
  private recruit: SelectionJob['recruit'];
  private issued = 0;
  private stalled = false;

  /** `tick` is called between short pieces of work, and may throw to cancel. */
  constructor(
    readonly domain: Domain,
    readonly tick: () => void,
    recruit?: SelectionJob['recruit'],
  ) {
    const { arrays, kernels, assistantSetup } = openWorkspace(domain, tick);
    const control = new Int32Array(new SharedArrayBuffer(CONTROL_BYTES));
    this.arrays = arrays;
    this.kernels = kernels;
    this.work = { control, batch: arrays.batch, results: arrays.results, setup: assistantSetup };
    this.recruit = recruit;
  }

  /** The kernel's value for each of these distinct terms, good until the engine is next used. */
  map(kernel: SharedKernel, terms: ArrayLike<number>): Float64Array {
    const { control, batch, results } = this.work;
    this.recruit?.(this.work);
    this.recruit = undefined;
    for (let i = 0; i < terms.length; i++) batch[i] = this.arrays.positionOf[terms[i]];
    control[Control.kernel] = SHARED_KERNELS.indexOf(kernel);
    control[Control.batchSize] = terms.length;
    control[Control.firstTicket] = this.issued;
    this.issued += ticketCount(terms.length);
    Atomics.store(control, Control.issued, this.issued);
    Atomics.notify(control, Control.issued);
    while (workOneTicket(this.work, this.kernels)) this.tick();
    this.awaitAssistant(Control.finished, this.issued);
    return results;
  }

  /** Sends the assistant away, and waits for any work that it has in hand. */
  close(): void {
    const { control } = this.work;
    Atomics.store(control, Control.issued, CLOSED);
    Atomics.notify(control, Control.issued);
    // Moving `claimed` also defeats a claim that was begun before the close.
    const claimed = Atomics.exchange(control, Control.claimed, CLOSED);
    if (this.stalled) return;
    this.awaitAssistant(Control.finished, claimed);
    this.awaitAssistant(Control.buildingAhead, 0);
  }

  private awaitAssistant(place: number, wanted: number): void {
    const { control } = this.work;
    let waits = 0;
    for (let value; (value = Atomics.load(control, place)) !== wanted;) {
      if (awaitChange(control, place, value, WAIT_MILLISECONDS) || ++waits < MOST_WAITS) continue;
      this.stalled = true;
      abandonWorkspace();
      throw new Error('The second thread stopped in the middle of a selection.');
    }
  }
}
