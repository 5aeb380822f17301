import { startKernels } from './kernels';
import { awaitChange, CLOSED, Control, type SharedWork, workOneTicket } from './tickets';

export type { SharedWork };

/** With no new work for this long, the selection's thread is taken to be gone. Leaving is always safe. */
const IDLE_MILLISECONDS = 10_000;

/** Lends this thread to a selection running on another, and returns when that selection ends. */
export function assist(work: SharedWork): void {
  const { control } = work;
  if (Atomics.load(control, Control.issued) === CLOSED) return;
  if (Atomics.exchange(control, Control.assisted, 1) === 1) return;
  const kernels = startKernels(work.setup);
  for (;;) {
    const issued = Atomics.load(control, Control.issued);
    if (issued === CLOSED) return;
    while (workOneTicket(work, kernels));
    Atomics.notify(control, Control.finished);
    if (!awaitChange(control, Control.issued, issued, IDLE_MILLISECONDS)) return;
  }
}
