import { useMutation } from '@tanstack/react-query'
import { Download, ListFilter, RefreshCw } from 'lucide-react'
import type { ReactNode } from 'react'
import { errorText } from '../kit/api.ts'
import { Badge } from '../kit/badge.tsx'
import { Button } from '../kit/button.tsx'
import { toast } from '../kit/toast.tsx'
import { exportCsv } from './calls.ts'
import { countPanelFilters, type Filters } from './filters.ts'

interface ToolbarProps {
  filters: Filters
  showsFilters: boolean
  onToggleFilters(): void
  onRefresh(): Promise<unknown>
}

export function Toolbar({ filters, showsFilters, onToggleFilters, onRefresh }: ToolbarProps): ReactNode {
  const exporting = useMutation({
    mutationFn: () => exportCsv(filters),
    onError: (error) => toast(`The export failed. ${errorText(error)}`, 'danger'),
  })
  const refreshing = useMutation({
    mutationFn: () => onRefresh(),
    onError: (error) => toast(`The list was not refreshed. ${errorText(error)}`, 'danger'),
  })
  const inUse = countPanelFilters(filters)
  return (
    <>
      <Button
        icon={ListFilter}
        aria-expanded={showsFilters}
        className="aria-expanded:bg-raised"
        onClick={onToggleFilters}
      >
        Filters {inUse > 0 && !showsFilters && <Badge tone="accent">{inUse}</Badge>}
      </Button>
      <Button icon={Download} busy={exporting.isPending} onClick={() => exporting.mutate()}>
        Export CSV
      </Button>
      <Button icon={RefreshCw} busy={refreshing.isPending} onClick={() => refreshing.mutate()}>
        Refresh
      </Button>
    </>
  )
}
