import { type RelayName, relayNames } from '../../client/shared/relays.ts'

/** Where a relay differs from a plain SMTP server. docs/operating/relays.md has a recipe for each. */
interface RelayProfile {
  hosts?: RegExp
  /** Its own limits, where they are below our defaults. */
  limits?: { smtpConnections: number; sendRate: number }
  /** It puts its own domain in the envelope, so receivers check its SPF record and not the sender's. */
  hasOwnReturnPath?: true
  /** Unless told to, it mails no bounce back. */
  keepsBounces?: true
  /** A header that carries the mail's name, and that comes back in the relay's events. */
  echoedHeader?(mailName: string): string
}

/** The name under which a relay echoes a mail's name. Postmark allows 20 characters. */
export const echoedField = 'cipher_mail'

export const relayProfiles: Record<RelayName, RelayProfile> = {
  // Its events hold all of a mail's headers.
  ses: { hosts: /^email-smtp(-fips)?\.[\w-]+\.(amazonaws\.com|api\.aws)$/, hasOwnReturnPath: true },
  postmark: {
    hosts: /\.postmarkapp\.com$/,
    hasOwnReturnPath: true,
    keepsBounces: true,
    echoedHeader: (name) => `X-PM-Metadata-${echoedField}: ${name}`,
  },
  mailgun: {
    hosts: /\.mailgun\.(org|com)$/,
    hasOwnReturnPath: true,
    keepsBounces: true,
    echoedHeader: (name) => `X-Mailgun-Variables: ${JSON.stringify({ [echoedField]: name })}`,
  },
  sendgrid: {
    hosts: /\.sendgrid\.(net|com)$/,
    hasOwnReturnPath: true,
    keepsBounces: true,
    echoedHeader: (name) => `X-SMTPAPI: ${JSON.stringify({ unique_args: { [echoedField]: name } })}`,
  },
  brevo: {
    hosts: /\.(brevo|sendinblue)\.com$/,
    hasOwnReturnPath: true,
    keepsBounces: true,
    echoedHeader: (name) => `X-Mailin-custom: ${name}`,
  },
  microsoft: { hosts: /\.(office365\.(com|us)|outlook\.com)$/, limits: { smtpConnections: 3, sendRate: 0.5 } },
  google: { hosts: /\.(gmail|googlemail|google)\.com$/ },
  other: {},
}

export function relayAt(host: string): RelayName {
  const name = host.toLowerCase().replace(/\.$/, '')
  return relayNames.find((relay) => relayProfiles[relay].hosts?.test(name)) ?? 'other'
}
