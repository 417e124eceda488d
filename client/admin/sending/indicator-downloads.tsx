import { useMutation, useQuery } from '@tanstack/react-query'
import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { type Indicator, type IndicatorFile, indicatorFileLabels, indicatorFiles } from '../../shared/indicators.ts'
import { plural } from '../../shared/plural.ts'
import { download, errorText, get } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'

/** `path` is a campaign's or a draft's. */
export function IndicatorDownloads({ path, disabled }: { path: string; disabled?: boolean }): ReactNode {
  const saving = useMutation({ mutationFn: (file: IndicatorFile) => download(`${path}/${file}`) })
  return (
    <div className="flex flex-wrap items-center gap-2">
      {indicatorFiles.map((file) => (
        <Button
          key={file}
          icon={Download}
          aria-label={`Download ${indicatorFileLabels[file]}`}
          disabled={disabled}
          busy={saving.isPending && saving.variables === file}
          onClick={() => saving.mutate(file)}
        >
          {indicatorFileLabels[file]}
        </Button>
      ))}
      {saving.isError && (
        <p role="alert" className="text-danger">
          {errorText(saving.error)}
        </p>
      )}
    </div>
  )
}

/** A campaign's files, whether or not its briefing is public. */
export function CampaignIndicators({ id }: { id: number }): ReactNode {
  const path = `/campaigns/${id}`
  const { data } = useQuery({
    queryKey: ['campaigns', 'indicators', id],
    queryFn: () => get<{ indicators: Indicator[] }>(`${path}/indicators`),
  })
  if (!data?.indicators.length) return null
  return (
    <div className="flex flex-wrap items-center justify-between gap-3 border-t pt-4">
      <p className="text-muted">{plural(data.indicators.length, 'indicator')}</p>
      <IndicatorDownloads path={path} />
    </div>
  )
}
