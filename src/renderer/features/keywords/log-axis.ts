export interface LogAxis {
  domain: [number, number];
  ticks: number[];
}

/** Spans the positive values with a little room, and has at most `most` ticks, on round numbers. */
export function logAxis(values: number[], most: number): LogAxis {
  const positive = values.filter((value) => value > 0);
  if (positive.length === 0) return { domain: [1, 10], ticks: [1, 10] };
  const low = Math.min(...positive) / 1.5;
  const high = Math.max(...positive) * 1.5;
  const first = Math.floor(Math.log10(low));
  const powers = Array.from({ length: Math.ceil(Math.log10(high)) - first + 1 }, (_, step) => first + step);
  const ticksAt = (digits: number[]): number[] =>
    powers
      .flatMap((power) => digits.map((digit) => Number(`${digit}e${power}`)))
      .filter((tick) => tick >= low && tick <= high);
  const ticks =
    [
      [1, 2, 5],
      [1, 3],
    ]
      .map(ticksAt)
      .find(({ length }) => length <= most) ?? ticksAt([1]);
  const stride = Math.ceil(ticks.length / most);
  return { domain: [low, high], ticks: ticks.filter((_, index) => index % stride === 0) };
}

const compact = new Intl.NumberFormat('en-GB', { maximumSignificantDigits: 2 });

export const formatTick = (value: number): string =>
  value < 1e-4 ? value.toExponential(0) : compact.format(value);
