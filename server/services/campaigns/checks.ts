import type { Cadence } from '../../../client/shared/cadence.ts'
import { allowableChecks, type CheckName, checkNames, type Hold } from '../../../client/shared/campaign.ts'
import { type Config, exampleSalesEmail } from '../../config.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import type { Message } from '../../mail/message.ts'
import { encodeText } from '../../mail/quoted-printable.ts'
import { trackableLinks, withTracking } from '../../mail/tracking.ts'
import { countAudience } from './audience.ts'

const gmailClipKb = 102
const warningKb = 92

/** Naming a check that cannot be allowed is no error here: if it fails, its hold says that there is no way round. */
export function requireCheckNames(names: readonly string[]): CheckName[] {
  const unknown = names.find((name) => !checkNames.some((check) => check === name))
  if (unknown === undefined) return allowableChecks.filter((check) => names.includes(check))
  const message = `There is no check called ${JSON.stringify(unknown)}. These can be allowed: ${allowableChecks.join(', ')}.`
  throw new CipherError('invalid_input', message)
}

export function checkSetup({ relay, isHttps, baseUrl, salesEmail }: Config): Hold[] {
  const faults = [
    !isHttps && `CIPHER_BASE_URL is ${baseUrl}, which is not HTTPS`,
    salesEmail === exampleSalesEmail && 'CIPHER_SALES_EMAIL is still the example',
  ].filter(Boolean)
  if (!relay?.isRemote || faults.length === 0) return []
  return [{ check: 'setup', reason: `This mail would leave the machine, but ${faults.join(', and ')}.` }]
}

/** A daily briefing passes even if all its readers are weekly, since their digest is built from it. */
export async function checkAudience(
  context: Context,
  lists: readonly string[],
  cadence: Cadence | null,
): Promise<Hold[]> {
  if ((await countAudience(context, lists, undefined, cadence === 'weekly' ? cadence : null)) > 0) return []
  if (cadence === 'weekly')
    return [{ check: 'audience', reason: `Nobody on ${lists.join(' or ')} has chosen the weekly digest.` }]
  const demoNote = context.config.relay?.isRemote ? ' Demo subscribers are never mailed through a remote relay.' : ''
  const reason = `There is no active subscriber on ${lists.join(' or ')}.${demoNote} Choose another list, or import subscribers.`
  return [{ check: 'audience', reason }]
}

/** Measured as it is sent: after its links are rewritten, and encoded. */
export function sizeWarnings(config: Config, message: Message): string[] {
  const { html } = config.tracking ? withTracking(config.baseUrl, message, trackableLinks(message)) : message
  const kilobytes = Math.round(encodeText(html).length / 1024)
  if (kilobytes < warningKb) return []
  return [
    `This mail is ${kilobytes} KB. Gmail clips a message at about ${gmailClipKb} KB, and hides the rest behind a link.`,
  ]
}
