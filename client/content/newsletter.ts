import { company } from './company.ts'

/** Shown beside the checkbox of every sign-up form, and stored with the consent. */
export const consentWording =
  `I agree to receive email from ${company.name}. The General list carries the weekly newsletter and the daily ` +
  'threat briefing. I can withdraw my consent at any time.'

export const weeklyChoice = 'Send me one digest a week in place of the daily briefings.'

/** `date` is in words. */
export function usualBriefingSubject(date: string | null): string {
  return `${company.name} Threat Briefing: ${date || 'Today'}`
}

export function usualDigestSubject(week: string): string {
  return `${company.name} Weekly Digest: ${week}`
}

export function usualWeeklySubject(date: string | null): string {
  return `${company.name} Weekly Threat Review: ${date || 'This Week'}`
}
