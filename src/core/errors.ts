/** A failure that a person can act on. Its message names the cause and is shown without a stack trace. */
export class InputError extends Error {
  override name = 'InputError';
}

export class Cancelled extends Error {
  override name = 'Cancelled';

  constructor() {
    super('Cancelled.');
  }
}
