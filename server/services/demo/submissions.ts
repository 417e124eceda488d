import type { Insertable } from 'kysely'
import type { Tables } from '../../../db/tables.ts'

const messages = [
  'We launch a customer portal in the spring and need a penetration test before it goes live. What would you need from us to scope it?',
  'Our SAST tool reports thousands of findings and the developers have stopped reading them. Can you help us tune it?',
  'A customer has asked for evidence of SOC 2 controls in our AWS accounts. We would like a gap assessment first.',
  'We are moving our builds to a new CI system and want signing and secret scanning in place from the start.',
  'The board has asked how we would cope with ransomware. Could we talk about a purple team exercise next quarter?',
  'We need a secure code review of our payment service, about 60,000 lines of Go. Do you have time in the next two months?',
  'Please call me about a vulnerability management programme. We scan weekly, but nobody owns the results.',
]
const countries = ['Canada', 'United States', 'United Kingdom', 'Australia', null]
const statuses = ['new', 'read', 'new', 'archived', 'read'] as const

/** The same number always gives the same enquiry. Addresses are from the ranges reserved for examples. */
export function demoSubmission(number: number): Omit<Insertable<Tables['submissions']>, 'submitted_at'> {
  return {
    name: number % 4 === 0 ? null : `Demo Visitor ${number}`,
    email: `visitor${number}@example.org`,
    country: countries[number % countries.length],
    message: messages[number % messages.length] ?? '',
    status: statuses[(number * 3) % statuses.length],
    agree: 1,
    ip_address: `203.0.113.${number % 255}`,
  }
}
