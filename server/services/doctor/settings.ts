import { type Config, isPublicUrl } from '../../config.ts'
import { findLibreOffice } from '../../documents/word/libreoffice.ts'
import { faultsOr, ok, problem, type Verdict, warning } from './finding.ts'

/** RFC 2606 keeps these for documentation, so no real site or mailbox has one. */
export function isExampleDomain(domain: string): boolean {
  return /(^|\.)example(\.(com|net|org))?$/i.test(domain)
}

export function domainOf(address: string): string {
  return address.slice(address.lastIndexOf('@') + 1)
}

/** Whether strangers see this site or get its mail. What only merits a warning in a trial is then a problem. */
export function isLive({ baseUrl, relay }: Config): boolean {
  return isPublicUrl(baseUrl) || Boolean(relay?.isRemote)
}

export function checkSettings(config: Config): Verdict[] {
  const { baseUrl, isHttps, settingsFile, timeZone, unknownSettings, verifySubscribers } = config
  return faultsOr(`The site is ${baseUrl}, and its time zone is ${timeZone}.`, [
    ...unknownSettings.map((name) => warning(`${name} is not a setting.`, `Correct or remove it in ${settingsFile}.`)),
    isLive(config) &&
      !(isHttps && isPublicUrl(baseUrl)) &&
      problem(
        `Links in mail start with ${baseUrl}, which is not a public HTTPS address.`,
        'Put an HTTPS proxy in front, and set CIPHER_BASE_URL to its address.',
      ),
    !verifySubscribers &&
      warning('Anyone can enrol a stranger, or learn who subscribes.', 'Set CIPHER_VERIFY_SUBSCRIBERS=true.'),
  ])
}

export function checkExamples(config: Config): Verdict[] {
  const { baseUrl, salesEmail, salesPhone, mailFrom, relay, postalAddress, chatWebhookUrl, bounceImapUrl } = config
  const isExample = {
    CIPHER_BASE_URL: isExampleDomain(new URL(baseUrl).hostname),
    CIPHER_SALES_EMAIL: isExampleDomain(domainOf(salesEmail)),
    // North America keeps 555-0100 to 555-0199 for fiction.
    CIPHER_SALES_PHONE: /^1?\d{3}55501\d\d$/.test(salesPhone.replace(/\D/g, '')),
    CIPHER_SMTP_URL: relay && isExampleDomain(relay.host),
    CIPHER_MAIL_FROM: relay && isExampleDomain(domainOf(mailFrom.address)),
    CIPHER_REPLY_FROM: relay && config.replyFrom && isExampleDomain(domainOf(config.replyFrom.address)),
    CIPHER_POSTAL_ADDRESS: postalAddress?.startsWith('Street, City'),
    CIPHER_CHAT_WEBHOOK_URL: chatWebhookUrl && isExampleDomain(chatWebhookUrl.hostname),
    CIPHER_BOUNCE_IMAP_URL: bounceImapUrl && isExampleDomain(bounceImapUrl.hostname),
  }
  const names = Object.entries(isExample).flatMap(([name, is]) => (is ? [name] : []))
  if (names.length === 0) return [ok('No example value is in use.')]
  const fault = isLive(config) ? problem : warning
  return [fault(`Still an example: ${names.join(', ')}.`, `Set your own in ${config.settingsFile}.`)]
}

export function checkLibreOffice(): Verdict[] {
  const program = findLibreOffice()
  if (program) return [ok(`Legacy .doc files are read with ${program}.`)]
  const message = 'LibreOffice is missing, so a legacy .doc file loses its links and headings.'
  return [warning(message, 'Install libreoffice-writer, or save briefings as .docx.')]
}
