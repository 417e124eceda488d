import type { ReadBriefing } from './read.ts'

/** A briefing that waits for approval, as JSON can hold it. */
interface FrozenBriefing {
  document: Omit<ReadBriefing, 'pictures'>
  /** In base64. */
  pictures: { name: string; content: string }[]
  options: { subject: string; day: string; isFile?: boolean; rememberLayout?: boolean }
}

export function freezeBriefing(
  { pictures, ...document }: ReadBriefing,
  options: FrozenBriefing['options'],
): FrozenBriefing {
  const encoded = pictures.map((picture) => ({ ...picture, content: Buffer.from(picture.content).toString('base64') }))
  return { document, pictures: encoded, options }
}

export function isFrozenBriefing(source: unknown): source is FrozenBriefing {
  return typeof source === 'object' && source !== null && 'document' in source
}

export function reviveBriefing({ document, pictures, options }: FrozenBriefing): {
  document: ReadBriefing
  options: FrozenBriefing['options']
} {
  const decoded = pictures.map((picture) => ({ ...picture, content: Buffer.from(picture.content, 'base64') }))
  return { document: { ...document, pictures: decoded }, options }
}
