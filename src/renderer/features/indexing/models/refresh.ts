import type { QueryClient } from '@tanstack/react-query';

/** Asks again for the models, and for the batches and keyphrases that come from them. */
export const refreshModels = (client: QueryClient): Promise<void> =>
  client.invalidateQueries({
    predicate: ({ queryKey }) => /^(models|batches|keyphrases)\./.test(String(queryKey[0])),
  });
