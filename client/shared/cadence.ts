export const cadences = ['daily', 'weekly'] as const

/** Whether a reader of the public lists gets each daily briefing, or one digest of them a week. */
export type Cadence = (typeof cadences)[number]

/** Listed with the lists that a weekly reader is asked to confirm. */
export const digestDetails = {
  title: 'Once a week',
  description: 'One weekly digest in place of the daily briefings. Urgent alerts still come at once.',
}
