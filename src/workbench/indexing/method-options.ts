import { Failure } from '../../contract/jobs';
import type { IndexingMethod } from '../../core/indexing/method';
import { quoteList } from '../wording';

/** With their defaults. A mistyped name is refused, since it would otherwise change nothing in silence. */
export function optionsFor(
  method: Pick<IndexingMethod, 'options'> & { id: string },
  given: Record<string, unknown>,
): Record<string, unknown> {
  const options = method.options.parse(given) as Record<string, unknown>;
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(options, name));
  if (unknown === undefined) return options;
  const known = quoteList(Object.keys(options), 20) || 'none';
  const message = `The method ${method.id} has no option named “${unknown}”. It has ${known}.`;
  throw new Failure({ kind: 'usage', message });
}
