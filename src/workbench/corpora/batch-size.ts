/** Small enough that cancelling and other calls wait only a moment, and that a transaction is short. */
export const BATCH_CHARACTERS = 600_000;
export const BATCH_DOCUMENTS = 1000;
