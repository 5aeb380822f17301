import { type Kernels, startKernels } from './kernels';
import { awaitChange, CLOSED, Control, type SharedWork, workOneTicket } from './tickets';

export type { SharedWork };

/** With no new work for this long, the selection's thread is taken to be gone. Leaving is always safe. */
const IDLE_MILLISECONDS = 10_000;

/**
 * Until the next batch, builds the rows of the most frequent terms. They cost the most,
 * and are the ones that a lower λ or another method will need.
 */
function useSpareTime({ control }: SharedWork, kernels: Kernels, issued: number): void {
  // Raised before `issued` is read, so that a selection which closes after that read sees it and waits.
  Atomics.store(control, Control.buildingAhead, 1);
  while (Atomics.load(control, Control.issued) === issued && kernels.buildAhead());
  Atomics.store(control, Control.buildingAhead, 0);
  Atomics.notify(control, Control.buildingAhead);
}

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
    useSpareTime(work, kernels, issued);
    if (!awaitChange(control, Control.issued, issued, IDLE_MILLISECONDS)) return;
  }
}
