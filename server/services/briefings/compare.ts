import { isDeepStrictEqual } from 'node:util'
import type { Briefing } from '../../../client/shared/briefing.ts'
import type { Config } from '../../config.ts'
import { briefingMail } from '../../mail/templates/briefing.tsx'
import type { StoredBriefing } from './store.ts'

/** Judged by its ticks and its mail, since one text can be held in many ways, such as a paragraph cut into other spans. */
export function readsTheSame(config: Config, one: Briefing, other: Briefing): boolean {
  const htmlOf = (briefing: Briefing): string =>
    briefingMail(config, briefing, { audience: 'preview', subject: '' }).html
  if (!isDeepStrictEqual(one.unticked ?? [], other.unticked ?? [])) return false
  return isDeepStrictEqual(one, other) || htmlOf(one) === htmlOf(other)
}

/** Whether this is a text that a correction has replaced. */
export function wasCorrected(config: Config, { revisions, latest }: StoredBriefing, briefing: Briefing): boolean {
  const replaced = revisions.slice(
    0,
    Math.max(
      0,
      revisions.findLastIndex(({ is_correction }) => is_correction),
    ),
  )
  return (
    replaced.some((revision) => readsTheSame(config, revision.briefing, briefing)) &&
    !readsTheSame(config, latest.briefing, briefing)
  )
}
