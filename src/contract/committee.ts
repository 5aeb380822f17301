export const committeeInputs = {};

export type CommitteeOutputs = Record<never, never>;
