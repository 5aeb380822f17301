/** The licences that ask only for a notice, and so let Headword go out under MIT. */
const PERMISSIVE = new Set([
  '0BSD',
  'Apache-2.0',
  'BlueOak-1.0.0',
  'BSD-2-Clause',
  'BSD-3-Clause',
  'CC0-1.0',
  'ISC',
  'MIT',
  'Zlib',
]);

/** The licences that we take a package under, from its SPDX expression. Null if a person must look at it. */
export function acceptedLicences(expression: string): string[] | null {
  const names = expression.replace(/[()]/g, '').split(/ (?:AND|OR) /i);
  const permissive = names.filter((name) => PERMISSIVE.has(name));
  if (/ AND /i.test(expression)) return permissive.length === names.length ? names : null;
  return permissive.length > 0 ? permissive.slice(0, 1) : null;
}
