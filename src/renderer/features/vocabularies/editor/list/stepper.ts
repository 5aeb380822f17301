import { messageOf } from '../../../../bridge/call';
import { Store } from '../store';

export interface StepState {
  /** Why the last step failed. */
  refusal: string | null;
  /** A step has taken long enough that the person should be told. */
  isSlow: boolean;
}

const SLOW_MS = 400;

/** State that is changed by steps. They run one at a time in the order asked, so keys may come faster than answers. */
export class Stepper<State extends object> extends Store<State & StepState> {
  private latest: Promise<unknown> = Promise.resolve();
  /** The names given to `once` of steps that have not begun. */
  protected readonly waiting = new Set<string>();
  private steps = 0;

  /** Whether the running step is the last one asked for. */
  get isLastStep(): boolean {
    return this.steps === 1;
  }

  /** Runs a step once the earlier ones are done, and keeps the reason if it fails. */
  inTurn(step: () => unknown): void {
    this.steps++;
    this.latest = this.latest.then(async () => {
      const timer = setTimeout(() => this.report({ isSlow: true }), SLOW_MS);
      try {
        await step();
      } catch (error) {
        this.report({ refusal: messageOf(error) });
      }
      clearTimeout(timer);
      if (--this.steps === 0 && this.state.isSlow) this.report({ isSlow: false });
    });
  }

  /** For a step that reads the latest state, so that one waiting does for many. */
  protected once(name: string, step: () => Promise<void>): void {
    if (this.waiting.has(name)) return;
    this.waiting.add(name);
    this.inTurn(() => {
      this.waiting.delete(name);
      return step();
    });
  }

  private report(change: Partial<StepState>): void {
    this.set({ ...this.state, ...change });
  }
}
