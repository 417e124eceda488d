import { titleOf } from '../../../../client/shared/briefing.ts'
import { dayIn } from '../../../../client/shared/dates.ts'
import type { Config } from '../../../config.ts'
import { defangText } from '../../indicators/defang.ts'
import type { Report } from '../../indicators/files.ts'
import { emptyHistory, historyAfter } from '../../indicators/history.ts'
import type { ReadBriefing } from '../read.ts'

/** A document as it stands, with the ids that it will have once it is sent. Its times are those of its day. */
export function unsentReport({ timeZone }: Config, { briefing, textHash }: ReadBriefing, now: number): Report {
  const date = briefing.date ?? dayIn(timeZone, now)
  const created_at = Date.parse(date)
  const history = historyAfter(emptyHistory(textHash, created_at), { number: 1, created_at, briefing })
  return { title: defangText(titleOf(briefing), briefing), date, tlp: briefing.tlp, url: null, history }
}
