export const noNarrowing = { search: '', status: '', date_from: '', date_to: '' }
export const defaultFilters = { ...noNarrowing, sort_by: 'submitted_at', sort_order: 'desc' }

export type Filters = typeof defaultFilters

export interface FilterProps {
  filters: Filters
  onChange(changes: Partial<Filters>): void
}

/** How many of the filter panel's fields are in use. */
export function countPanelFilters({ search, date_from, date_to }: Filters): number {
  return [search, date_from, date_to].filter(Boolean).length
}
