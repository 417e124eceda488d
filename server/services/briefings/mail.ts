import type { Briefing } from '../../../client/shared/briefing.ts'
import type { Config } from '../../config.ts'
import type { Message } from '../../mail/message.ts'
import { type BriefingMailOptions, briefingMail } from '../../mail/templates/briefing.tsx'
import { withIndicatorsDefanged } from '../indicators/defang.ts'

/** A briefing's mail as readers get it, with no indicator left live. */
export function readersMail(config: Config, briefing: Briefing, options: BriefingMailOptions): Message {
  return briefingMail(config, withIndicatorsDefanged(briefing), options)
}
