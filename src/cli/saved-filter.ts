import { Failure } from '../contract/jobs';
import { searchOf, type Narrowing } from '../contract/narrowing';
import { quoteList } from '../workbench/wording';
import { wrongCall } from './exit-codes';
import type { Session } from './session';

/** Narrows further by the corpus's saved filter of that name, if one is named. */
export async function withSavedFilter<Set extends Narrowing>(
  session: Session,
  corpus: string,
  set: Set,
  name: string | undefined,
): Promise<Set> {
  if (name === undefined) return set;
  const filters = await session.call('filters.list', { corpus });
  const filter =
    filters.find((other) => other.name === name) ??
    filters.find((other) => other.name.toLowerCase() === name.trim().toLowerCase());
  if (!filter) {
    const names = filters.map((other) => other.name);
    const known = names.length > 0 ? `It has ${quoteList(names)}.` : 'Save one on the Corpora screen.';
    throw new Failure({
      kind: 'input',
      message: `“${corpus}” has no saved filter named “${name}”. ${known}`,
    });
  }
  if (searchOf(filter) && searchOf(set)) {
    const message = `The filter “${filter.name}” already searches for “${filter.search}”, so it takes no other search.`;
    throw wrongCall(message);
  }
  return { ...set, where: [...filter.where, ...set.where], search: searchOf(filter) || set.search };
}
