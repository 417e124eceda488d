import type { Config } from '../../config.ts'
import type { Downloads } from '../../mail/templates/parts/downloads.tsx'
import { pictureType } from '../pictures.ts'
import { readersMail } from './mail.ts'
import type { ReadBriefing } from './read.ts'
import { subjectOf } from './subject.ts'

/** The mail's HTML with its pictures inside it, since nothing is stored for a preview. */
export function previewBriefing(
  config: Config,
  { briefing, pictures }: ReadBriefing,
  subject?: string,
  downloads?: Downloads,
): string {
  const contents = new Map(pictures.map(({ name, content }) => [name, Buffer.from(content).toString('base64')]))
  const pictureUrl = (name: string): string => `data:${pictureType(name)};base64,${contents.get(name)}`
  return readersMail(config, briefing, {
    audience: 'preview',
    subject: subject ?? subjectOf(config, briefing),
    pictureUrl,
    downloads,
  }).html
}
