import {
  keepPreviousData,
  skipToken,
  useQuery,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { BridgeCall, BridgeInput, BridgeOutput } from '../../contract/bridge';
import type { JobOptions } from '../../contract/jobs';
import { call } from './call';

interface CallOptions extends Pick<JobOptions, 'onProgress'> {
  /** Show the last answer until the next one comes. */
  keepPrevious?: boolean;
  /** Forget the answer once nothing shows it, since it may change without the window's doing. */
  isFleeting?: boolean;
}

/** A call that nothing shows any longer is cancelled. A null input makes no call. */
export function callQuery<Name extends BridgeCall>(
  name: Name,
  input: BridgeInput<Name> | null,
  { keepPrevious, isFleeting, onProgress }: CallOptions = {},
): UseQueryOptions<BridgeOutput<Name>> {
  return {
    queryKey: [name, input],
    queryFn: input === null ? skipToken : ({ signal }) => call(name, input, { signal, onProgress }),
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    ...(isFleeting && { gcTime: 0 }),
  };
}

export function useCall<Name extends BridgeCall>(
  name: Name,
  input: BridgeInput<Name> | null,
  options?: CallOptions,
): UseQueryResult<BridgeOutput<Name>> {
  return useQuery(callQuery(name, input, options));
}
