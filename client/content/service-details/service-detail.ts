import type { Point } from '../points.ts'

export interface Offering {
  /** The tab's label. */
  name: string
  title: string
  summary: string
  capabilities: Point[]
}

export interface ServiceDetail {
  introduction: string
  facts: { label: string; value: string }[]
  offerings: Offering[]
  standards?: string[]
  benefits: Point[]
  callToAction: string
}
