import { withoutQualifier } from '../vocabulary/growth/wording';

/** What to look for in place of each entry with a qualifier, unless another entry has the same claim to it. */
export function bareWordings(entries: string[]): Map<string, string> {
  const namesakes = Map.groupBy(entries, (entry) => withoutQualifier(entry).toLowerCase());
  return new Map(
    namesakes
      .values()
      .filter(([entry, rival]) => rival === undefined && entry !== withoutQualifier(entry))
      .map(([entry]) => [entry, withoutQualifier(entry)]),
  );
}
