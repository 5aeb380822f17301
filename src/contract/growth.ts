export const growthInputs = {};

export type GrowthOutputs = Record<never, never>;
