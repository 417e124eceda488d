import { QueryCache, QueryClient } from '@tanstack/react-query'
import { createStore } from '../kit/store.ts'

/** When the server last gave fresh data. */
export const lastUpdate = createStore(Date.now())

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onSuccess: () => lastUpdate.set(Date.now()) }),
  // A failure is shown at once. A write must never wait for the network and then go out by surprise.
  defaultOptions: {
    queries: { retry: false, networkMode: 'always', refetchOnReconnect: ({ state }) => state.status === 'error' },
    mutations: { networkMode: 'always' },
  },
})
