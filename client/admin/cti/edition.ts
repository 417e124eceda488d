import type { UploadedBriefing } from '../../shared/admin/briefings.ts'

export type Field = 'headlines' | 'other_news' | 'technical_intelligence'

/** An upload with the admin's corrections kept beside it, so that each can be undone. */
export interface Edition {
  name: string
  uploaded: UploadedBriefing
  date: string | null
  /** Made by `itemKey`. */
  dropped: string[]
}

export function firstEdition(name: string, uploaded: UploadedBriefing): Edition {
  return { name, uploaded, date: uploaded.date, dropped: [] }
}

export function itemKey(field: Field, index: number, category = ''): string {
  return `${field} ${index} ${category}`
}

/** Only the plain fields change. The server makes the sections follow them. */
export function asEdited({ uploaded, date, dropped }: Edition): UploadedBriefing {
  const kept = <Item>(items: Item[], field: Field, category?: string): Item[] =>
    items.filter((_, index) => !dropped.includes(itemKey(field, index, category)))
  const categories = (field: Exclude<Field, 'headlines'>): Record<string, string[]> =>
    Object.fromEntries(
      Object.entries(uploaded[field])
        .map(([name, items]) => [name, kept(items, field, name)] as const)
        .filter(([, items]) => items.length > 0),
    )
  return {
    ...uploaded,
    date,
    headlines: kept(uploaded.headlines, 'headlines'),
    other_news: categories('other_news'),
    technical_intelligence: categories('technical_intelligence'),
  }
}
