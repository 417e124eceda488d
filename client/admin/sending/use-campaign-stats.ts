import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import type { CampaignStats } from '../../shared/admin/campaigns.ts'
import { second } from '../../shared/durations.ts'
import { get } from '../kit/api.ts'

/** A campaign as it stands, kept up to date. */
export function useCampaignStats(id: string): UseQueryResult<CampaignStats> {
  return useQuery({
    queryKey: ['campaigns', id],
    queryFn: async () => (await get<{ stats: CampaignStats }>(`/campaigns/${encodeURIComponent(id)}/stats`)).stats,
    refetchInterval: ({ state: { data } }) =>
      (data?.campaign.status === 'sending' || data?.statistics.waiting ? 1 : 10) * second,
  })
}
