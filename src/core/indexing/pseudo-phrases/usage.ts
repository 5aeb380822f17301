import type { Term } from '../../vocabulary/terms';
import type { Subjects } from '../subjects';

/** In how many of the training documents each subject, by its number, was a candidate, and to how many it was given. */
export interface Usage {
  documents: number;
  matched: Uint32Array;
  given: Uint32Array;
}

/** The counts follow `uris`, and so outlast the vocabulary's numbering. */
export interface StoredUsage extends Usage {
  uris: Term[];
}

export const emptyUsage = (documents: number, { uris }: Subjects): Usage => ({
  documents,
  matched: new Uint32Array(uris.length),
  given: new Uint32Array(uris.length),
});

export function storeUsage({ documents, matched, given }: Usage, { uris }: Subjects): StoredUsage {
  const isUsed = (_: unknown, subject: number): boolean => matched[subject] + given[subject] > 0;
  return {
    documents,
    uris: uris.filter(isUsed),
    matched: matched.filter(isUsed),
    given: given.filter(isUsed),
  };
}

/** A merged concept's counts go to its heir, and a new concept has none. */
export function restoreUsage(stored: StoredUsage, subjects: Subjects): Usage {
  const usage = emptyUsage(stored.documents, subjects);
  stored.uris.forEach((uri, i) => {
    const subject = subjects.heirOf(uri);
    if (subject === undefined) return;
    for (const counts of ['matched', 'given'] as const)
      usage[counts][subject] = Math.min(stored.documents, usage[counts][subject] + stored[counts][i]);
  });
  return usage;
}
