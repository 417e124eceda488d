import { formatCount } from './format-count.ts'

/** "1 recipient", "1,200 recipients". */
export function plural(count: number, singular: string, many: string = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : many}`
}
