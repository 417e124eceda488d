import { hour, second } from './durations.ts'
import { normaliseAddress } from './email-address.ts'
import { stripMarkup } from './strip-markup.ts'
import { serviceColours } from './theme.ts'

const serviceSlugs = Object.keys(serviceColours)

export const contactLimits = {
  emailLength: 255,
  messageMinLength: 10,
  messageLength: 2000,
  nameLength: 100,
  countryLength: 100,
  /** At most `messages` in any `window`, and in the browser at least `gap` apart. Times are in milliseconds. */
  messages: 3,
  window: hour,
  gap: 30 * second,
} as const

export const contactMessages = {
  emailRequired: 'Email is required.',
  emailTooLong: `Email must be under ${contactLimits.emailLength} characters.`,
  emailInvalid: 'Email format is invalid.',
  messageRequired: 'Message is required.',
  messageTooLong: `Message must be under ${contactLimits.messageLength} characters.`,
  messageTooShort: `Message must be at least ${contactLimits.messageMinLength} characters.`,
  agreementRequired: 'You must agree to the Privacy Policy.',
  nameTooLong: `Name must be under ${contactLimits.nameLength} characters.`,
  countryTooLong: `Country must be under ${contactLimits.countryLength} characters.`,
  serviceUnknown: `Service must be one of ${serviceSlugs.join(', ')}.`,
  tooSoon: 'Please wait at least 30 seconds between submissions.',
  tooMany: '⚠️ Too many submissions. Please try again in 1 hour.',
  sent: 'Thank you! Your message has been sent successfully.',
} as const

/** As typed. */
interface ContactInput {
  email?: string | null
  message?: string | null
  agree?: boolean | null
  name?: string | null
  country?: string | null
  service?: string | null
}

/** Trimmed and stripped of markup. */
export interface Contact {
  email: string
  message: string
  agree: boolean
  name: string | null
  country: string | null
  /** A service's slug. */
  service: string | null
}

export interface ContactProblem {
  field: keyof Contact
  message: string
}

interface ContactVerdict {
  contact: Contact
  /** At most one for each field. The contact may be sent if there is none. */
  problems: ContactProblem[]
}

export function validateContact(input: ContactInput): ContactVerdict {
  const email = cleanText(input.email)
  const contact: Contact = {
    email: normaliseAddress(email) ?? email,
    message: cleanText(input.message),
    agree: input.agree === true,
    name: cleanLine(input.name),
    country: cleanLine(input.country),
    service: cleanLine(input.service),
  }
  const checks: [keyof Contact, string | false][] = [
    ['name', (contact.name ?? '').length > contactLimits.nameLength && contactMessages.nameTooLong],
    ['email', emailProblem(email)],
    ['country', (contact.country ?? '').length > contactLimits.countryLength && contactMessages.countryTooLong],
    ['service', contact.service !== null && !serviceSlugs.includes(contact.service) && contactMessages.serviceUnknown],
    ['message', messageProblem(contact.message)],
    ['agree', !contact.agree && contactMessages.agreementRequired],
  ]
  return { contact, problems: checks.flatMap(([field, message]) => (message ? [{ field, message }] : [])) }
}

function emailProblem(email: string): string | false {
  if (!email) return contactMessages.emailRequired
  if (email.length > contactLimits.emailLength) return contactMessages.emailTooLong
  return !normaliseAddress(email) && contactMessages.emailInvalid
}

function messageProblem(message: string): string | false {
  if (!message) return contactMessages.messageRequired
  if (message.length > contactLimits.messageLength) return contactMessages.messageTooLong
  return message.length < contactLimits.messageMinLength && contactMessages.messageTooShort
}

/** Control characters go too, since the text is later printed on terminals. */
function cleanText(typed?: string | null): string {
  const printable = (typed ?? '').replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n\t]/gu, '')
  return stripMarkup(printable).trim()
}

function cleanLine(typed?: string | null): string | null {
  return cleanText(typed).replace(/\s+/g, ' ') || null
}
