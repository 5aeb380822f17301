import type { QueryClient } from '@tanstack/react-query';

/** Asks again for the list of vocabularies, and for every answer whose input names one. */
export function refreshVocabularies(client: QueryClient): Promise<void> {
  return client.invalidateQueries({
    predicate: ({ queryKey: [name, input] }) =>
      name === 'vocabulary.list' || (typeof input === 'object' && input !== null && 'vocabulary' in input),
  });
}
