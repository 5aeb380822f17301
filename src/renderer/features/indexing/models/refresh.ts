import type { QueryClient } from '@tanstack/react-query';

/** Asks again for the models, and for the batches, which name them. */
export const refreshModels = (client: QueryClient): Promise<void> =>
  client.invalidateQueries({ predicate: ({ queryKey }) => /^(models|batches)\./.test(String(queryKey[0])) });
