import type { QueryClient } from '@tanstack/react-query';

/** Asks again for the models, and for the batches and keyphrases that come from them. A preview has not changed, and is slow. */
export const refreshModels = (client: QueryClient): Promise<void> =>
  client.invalidateQueries({
    predicate: ({ queryKey }) => /^(models\.(?!preview)|batches\.|keyphrases\.)/.test(String(queryKey[0])),
  });
