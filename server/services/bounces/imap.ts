import { unescape as percentDecoded } from 'node:querystring'
import type { ImapFlowOptions } from 'imapflow'
import { minute, second } from '../../../client/shared/durations.ts'
import { causeOf, systemCode } from '../../errors.ts'
import { isLoopback } from '../../settings/values.ts'

export interface ImapFolder {
  /** Tells one from another, and may be shown: it has no password. */
  name: string
  path: string
  connection: ImapFlowOptions
}

export function imapFolderAt(url: URL): ImapFolder {
  const secure = url.protocol === 'imaps:' || url.port === '993'
  const port = Number(url.port) || (secure ? 993 : 143)
  const isRemote = !isLoopback(url.hostname)
  const user = percentDecoded(url.username)
  const path = percentDecoded(url.pathname.replace(/^\/|\/$/g, '')) || 'INBOX'

  return {
    name: `${user}@${url.hostname}:${port}/${path}`,
    path,
    connection: {
      host: url.hostname.replace(/^\[|\]$/g, ''),
      port,
      secure,
      // Required, and not merely taken when offered: whoever could read the password could also remove the offer.
      doSTARTTLS: isRemote && !secure,
      // Loopback crosses no network, and a local mail server's certificate is rarely made out to "localhost".
      tls: { rejectUnauthorized: isRemote },
      auth: { user, pass: percentDecoded(url.password) },
      logger: false,
      disableAutoIdle: true,
      connectionTimeout: 30 * second,
      socketTimeout: 2 * minute,
    },
  }
}

/** imapflow's message is often only "Command failed", with the cause beside it. */
export function imapCauseOf(error: unknown): string {
  if (!(error instanceof Error)) return causeOf(error)
  if ('authenticationFailed' in error)
    return 'the login was refused; check the user and password in CIPHER_BOUNCE_IMAP_URL'
  if ('tlsFailed' in error) return `TLS could not be started, so the login was not sent (${error.message})`
  if ('responseText' in error) return `the server said "${error.responseText}"`
  return causeOf(error) || (systemCode(error) ?? 'the connection failed')
}
