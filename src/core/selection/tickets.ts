// How two threads share a batch of terms. The batch is cut into tickets, numbered on from the last batch's,
// and a thread works on a ticket only after claiming it. So no ticket waits for a thread that is not running.
import { type Kernels, type KernelSetup, SHARED_KERNELS } from './kernels';

/** The places in `control`. */
export const Control = {
  /** How many tickets have been issued, or CLOSED. */
  issued: 0,
  claimed: 1,
  finished: 2,
  /** The open batch: its first ticket, its number of terms, and its index in SHARED_KERNELS. */
  firstTicket: 3,
  batchSize: 4,
  kernel: 5,
  /** 1 once an assistant has come. There is scratch memory for only one. */
  assisted: 6,
  /** 1 while the assistant builds a row that no ticket asked for. */
  buildingAhead: 7,
} as const;
export const CONTROL_BYTES = 64;
export const CLOSED = -1;

export interface Board {
  control: Int32Array;
  batch: Int32Array;
  results: Float64Array;
}

/** One selection's offer of work to a second thread. It survives `postMessage`. */
export interface SharedWork extends Board {
  setup: KernelSetup;
}

/** A long batch puts several terms on a ticket, so that claiming costs little beside the work. */
export const ticketCount = (batchSize: number): number =>
  batchSize > 1024 ? Math.ceil(batchSize / 8) : batchSize;

/** Claims a ticket and does its work. False if there was none to claim. */
export function workOneTicket({ control, batch, results }: Board, kernels: Kernels): boolean {
  let ticket;
  do {
    ticket = Atomics.load(control, Control.claimed);
    if (ticket >= Atomics.load(control, Control.issued)) return false;
  } while (Atomics.compareExchange(control, Control.claimed, ticket, ticket + 1) !== ticket);

  const kernel = kernels[SHARED_KERNELS[control[Control.kernel]]];
  const size = control[Control.batchSize];
  // Striding spreads the costly, frequent terms over the tickets.
  const stride = ticketCount(size);
  for (let i = ticket - control[Control.firstTicket]; i < size; i += stride) results[i] = kernel(batch[i]);
  Atomics.add(control, Control.finished, 1);
  return true;
}

/** Most waits are shorter than going to sleep would take. */
const SPINS = 20_000;

/** Waits until `control[place]` is no longer `value`. False if the time ran out first. */
export function awaitChange(
  control: Int32Array,
  place: number,
  value: number,
  milliseconds: number,
): boolean {
  for (let spin = 0; spin < SPINS; spin++) if (Atomics.load(control, place) !== value) return true;
  return Atomics.wait(control, place, value, milliseconds) !== 'timed-out';
}
