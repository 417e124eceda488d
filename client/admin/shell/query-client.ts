import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query'
import { ApiError } from '../kit/api.ts'
import { statusQuery } from '../kit/status.ts'
import { createStore } from '../kit/store.ts'

/** When the server last gave fresh data. */
export const lastUpdate = createStore(Date.now())

/** A refusal may mean that the role has changed, which the status tells. */
function onError(error: Error): void {
  if (error instanceof ApiError && error.status === 403) void queryClient.invalidateQueries(statusQuery)
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    onSuccess: () => lastUpdate.set(Date.now()),
    onError: (error, { queryKey }) => queryKey[0] !== 'status' && onError(error),
  }),
  mutationCache: new MutationCache({ onError }),
  // A failure is shown at once. A write must never wait for the network and then go out by surprise.
  defaultOptions: {
    queries: { retry: false, networkMode: 'always', refetchOnReconnect: ({ state }) => state.status === 'error' },
    mutations: { networkMode: 'always' },
  },
})
