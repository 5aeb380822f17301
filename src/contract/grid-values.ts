import { MOST_COMBINATIONS, type OptionValue } from './evaluation';

function valuesOf(text: string): OptionValue[] {
  const [, from, to] = /^(\d+)(?:\.\.|[-–])(\d+)$/.exec(text)?.map(Number) ?? [];
  // A range that is too long is cut just past the limit, where the search refuses it.
  if (from <= to)
    return Array.from({ length: Math.min(to - from, MOST_COMBINATIONS) + 1 }, (_, i) => from + i);
  if (/^(true|false)$/i.test(text)) return [text.toLowerCase() === 'true'];
  return [Number.isFinite(Number(text)) ? Number(text) : text];
}

/** A list such as `0.5, 0.85`, in which `2..5` stands for whole numbers. Between semicolons, a comma is a decimal point. */
export const parseGridValues = (written: string): OptionValue[] => [
  ...new Set(
    (written.includes(';') ? written.replace(/(?<=\d),(?=\d)/g, '.') : written)
      .replace(/\s*(\.\.|–)\s*/g, '$1')
      .split(/[\s,;]+/)
      .filter(Boolean)
      .flatMap(valuesOf),
  ),
];
