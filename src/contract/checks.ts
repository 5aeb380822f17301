export const checkInputs = {};

export type CheckOutputs = Record<never, never>;
