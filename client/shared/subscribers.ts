export const subscriberStatuses = ['active', 'pending', 'unsubscribed', 'bounced', 'complained'] as const
/** Their lists are still stored, for an export or an undone bounce, but they are on none. */
export const departedStatuses: readonly string[] = ['unsubscribed', 'bounced', 'complained']
export const subscribersAPage = 25
export const longestSearch = 320

/** What an import makes of a row. */
export const verdicts = ['added', 'existing', 'kept_out', 'invalid'] as const
export type Verdict = (typeof verdicts)[number]
export const verdictLabels: Record<Verdict, string> = {
  added: 'added',
  existing: 'already there',
  kept_out: 'kept out',
  invalid: 'invalid',
}

export function describeIgnored(columns: string[]): string {
  return `Columns that are not kept: ${columns.map((name) => JSON.stringify(name)).join(', ')}.`
}
