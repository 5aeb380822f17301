export const publishingInputs = {};

export type PublishingOutputs = Record<never, never>;
