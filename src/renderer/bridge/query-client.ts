import { QueryClient, type RefetchOptions, type RefetchQueryFilters } from '@tanstack/react-query';

/** One project's answers. They change only when the window changes the project, and says so. */
export class ProjectQueries extends QueryClient {
  constructor() {
    // By default, queries would pause on a computer with no network.
    super({
      defaultOptions: {
        queries: { networkMode: 'always', staleTime: Infinity, gcTime: 30_000, retry: false },
      },
    });
  }

  /** The library lets a query's first call run on, and would keep its answer from before the change for good. */
  override async refetchQueries(filters?: RefetchQueryFilters, options?: RefetchOptions): Promise<void> {
    const outdated = this.getQueryCache()
      .findAll({ ...filters, fetchStatus: 'fetching' })
      .filter(({ state }) => state.data === undefined && options?.cancelRefetch !== false);
    if (outdated.length > 0) await Promise.all(outdated.map((query) => query.cancel({ revert: true })));
    return super.refetchQueries(filters, options);
  }
}
