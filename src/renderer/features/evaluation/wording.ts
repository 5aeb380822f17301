export const percent = (share: number): string => `${Math.round(100 * share)}%`;

export const seriesColour = (place: number): string => `var(--series-${place + 1})`;
