/** A lone file or folder gives its own name, and several give their folder's. */
export function suggestCorpusName(paths: string[]): string {
  const steps = paths[0].split(/[\\/]/).filter(Boolean);
  const name = paths.length === 1 ? steps.at(-1)?.replace(/\.[a-z]{2,6}(\.gz)?$/i, '') : steps.at(-2);
  return name?.trim().slice(0, 200) || 'Documents';
}
