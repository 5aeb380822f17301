import { setFlagsFromString } from 'node:v8';

/**
 * Left alone, V8 lets each thread's heap reach four times what is live before it collects. This holds for
 * the whole process from then on, and costs a little time, so it waits for work that makes much garbage.
 */
export const limitHeapGrowth = (): void => setFlagsFromString('--heap-growing-percent=40');
