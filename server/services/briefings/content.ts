import { type Briefing, kindOf, type Tlp, titleOf } from '../../../client/shared/briefing.ts'
import { dayIn, longDate } from '../../../client/shared/dates.ts'
import { isRestricted, stricterOf } from '../../../client/shared/tlp.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import type { Downloads } from '../../mail/templates/parts/downloads.tsx'
import { checkCeilings } from '../campaigns/ceilings.ts'
import type { Comparison, Content, StoredContent } from '../campaigns/content.ts'
import type { Campaign } from '../campaigns/status.ts'
import { storePictures } from '../pictures.ts'
import { checkAge, checkSports, checkSubjectMarking } from './checks.ts'
import { readsTheSame, wasCorrected } from './compare.ts'
import { linkDownloads } from './downloads/links.ts'
import { freezeBriefing } from './frozen.ts'
import { findLastEditor } from './last-editor.ts'
import { readersMail } from './mail.ts'
import { type Overrides, withOverrides } from './options.ts'
import { checkPublishing, publishWithSend } from './publish.ts'
import type { ReadBriefing } from './read.ts'
import { checkLayout } from './remembered-layouts/check.ts'
import { rememberLayout, whyNotRemembered } from './remembered-layouts/store.ts'
import { checkRepeat } from './repeat.ts'
import { showRevision } from './show-revision.ts'
import { addRevision, findBriefingKey, findStoredBriefing, markEdited, requireStoredBriefing } from './store.ts'
import { subjectOf } from './subject.ts'

export interface BriefingOptions extends Overrides {
  subject?: string
  /** The day that it is for if it has no date, and is not for today. */
  day?: string
  /** In days. */
  maxAge?: number
  /** Send it whatever its layout, and let later files with that layout pass. */
  rememberLayout?: boolean
  /** It comes straight from a file, as from cron, and not from an editor who has seen its preview. */
  isFile?: boolean
  /** For a test. A campaign's mail gets these links once its page has an address. */
  downloads?: Downloads
}

const corrected = 'This text has since been corrected'

/** A briefing exactly as it is given. It becomes the next revision, unless a correction has replaced it. */
export function briefingContent(
  { config, clock }: Pick<Context, 'config' | 'clock'>,
  given: ReadBriefing,
  options: BriefingOptions = {},
): Content {
  const document = withOverrides(config, given, options)
  const { briefing } = document
  const today = dayIn(config.timeZone, clock.now())
  const briefingDate = briefing.date ?? options.day ?? today
  const subject = subjectOf(config, briefing, options.subject)
  const label = { name: nameOf(briefing, briefingDate), subject, briefingDate, briefingKind: kindOf(briefing) }

  return {
    ...label,
    findKey: (context) => findBriefingKey(context, document),
    compare: (context, campaign) => compare(context, campaign, briefing, subject),
    store: (context, actor) => store(context, document, actor, options),
    pictureBytes: document.pictures.reduce((sum, { content }) => sum + content.length, 0),
    storePictures: (context) =>
      storePictures(context, document.pictures, isRestricted(briefing.tlp) ? 'private' : 'undecided'),
    check: async (context, lists, campaign) => [
      ...[
        ...checkCeilings(await markingToMail(context, briefing, campaign), lists),
        ...checkSubjectMarking(briefing, options.subject),
      ].slice(0, 1),
      ...checkSports(briefing),
      ...(briefing.kind === 'alert' && !document.isPlainText ? [] : await checkLayout(context, document)),
      ...checkAge(briefing.date, today, options.maxAge),
      ...(await checkRepeat(context, document, label, lists, campaign)),
    ],
    checkPublishing: (context, campaign) =>
      checkPublishing(context, { briefing, text_hash: document.textHash }, campaign),
    publish: publishWithSend,
    linkToSite: async (context) => {
      const stored = await findStoredBriefing(context, await findBriefingKey(context, document))
      if (stored) await linkDownloads(context, stored)
    },
    render: (audience) => readersMail(config, briefing, { audience, subject, downloads: options.downloads }),
    findLastEditor: (context) => findLastEditor(context, document, options),
    freeze: () =>
      freezeBriefing(document, {
        subject,
        day: briefingDate,
        isFile: options.isFile,
        rememberLayout: options.rememberLayout,
      }),
    ...(options.rememberLayout && remembering(document)),
  }
}

function nameOf(briefing: Briefing, date: string): string {
  if (briefing.kind === 'alert') return `Alert: ${titleOf(briefing).replace(/\s+/g, ' ')}`
  return `${briefing.kind === 'weekly' ? 'Weekly review' : 'Threat briefing'}, ${longDate(date)}`
}

/** A text that has since been corrected stands for the corrected one, which may be stricter. */
async function markingToMail(context: Context, briefing: Briefing, campaign?: Campaign): Promise<Tlp | null> {
  const stored = campaign && (await findStoredBriefing(context, campaign.content_key))
  const latest = stored?.latest.briefing.tlp ?? null
  if (!stored || latest === briefing.tlp || !wasCorrected(context.config, stored, briefing)) return briefing.tlp
  return stricterOf(briefing.tlp, latest)
}

async function compare(context: Context, campaign: Campaign, briefing: Briefing, subject: string): Promise<Comparison> {
  const stored = await requireStoredBriefing(context, campaign.content_key)
  if (readsTheSame(context.config, stored.latest.briefing, briefing)) {
    return { change: subject === campaign.subject ? null : 'form' }
  }
  if (!wasCorrected(context.config, stored, briefing)) return { change: 'text' }
  return { change: null, warning: `${corrected}, so campaign ${campaign.id} keeps the corrected one.` }
}

async function store(
  context: Context,
  document: ReadBriefing,
  actor: string,
  { isFile }: BriefingOptions,
): Promise<StoredContent> {
  const { config } = context
  let stored = await findStoredBriefing(context, await findBriefingKey(context, document))
  if (!stored || !readsTheSame(config, stored.latest.briefing, document.briefing)) {
    if (stored && wasCorrected(config, stored, document.briefing)) {
      throw new CipherError('conflict', `${corrected}, so nothing was sent. Send the corrected one.`)
    }
    if (stored?.isEdited && isFile) {
      throw new CipherError('conflict', 'The briefing was edited just now, so nothing was sent. Run this again.')
    }
    stored = await addRevision(context, stored, document, actor)
    await showRevision(context, stored)
  }
  if (!isFile) await markEdited(context, stored)
  return { key: stored.key, revision: stored.latest.number }
}

function remembering(document: ReadBriefing): Pick<Content, 'allowed' | 'warnings' | 'rememberLayout'> {
  const obstacle = whyNotRemembered(document)
  return {
    allowed: document.isPlainText ? [] : ['layout'],
    warnings: obstacle ? [`Its layout is not remembered, since ${obstacle}.`] : [],
    rememberLayout: (context, actor) => rememberLayout(context, document, actor),
  }
}
