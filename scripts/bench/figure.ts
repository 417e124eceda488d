/** One measurement, beside the baseline that was taken in the same run. */
export interface Figure {
  name: string
  value: number
  unit: string
  baseline?: { name: string; value: number }
  goal: string
  met: boolean
}
