import type { Briefing } from '../../../client/shared/briefing.ts'
import type { PatchFirst } from '../../../client/shared/patch-first.ts'
import type { Context } from '../../context.ts'
import { writeInBackground } from '../../transact.ts'
import { listRequestsAbout } from '../campaigns/approval/requests.ts'
import { findEarlierSends } from '../campaigns/earlier.ts'
import { cveIdsIn } from '../indicators/cves.ts'
import { lookUpPatchFirst } from '../kev/catalogue.ts'
import type { ReadBriefing } from './read.ts'
import { findBriefingKey, findStoredBriefing, type StoredBriefing } from './store.ts'

// The box is stored with the briefing's revision, so that its mail, web copy, page and feed entry agree for good.

interface BoxOptions {
  /** In the back office, a `preview` takes the catalogue as it stands, and a `send` takes what the last preview showed. */
  step?: 'preview' | 'send'
  /** The editor's switch. Without it, the box stays as it was for this briefing. */
  isOn?: boolean
  /** The briefing that the document is to correct. */
  corrects?: StoredBriefing
}

/**
 * The document with its Patch first box. A briefing that has a campaign keeps its box for as long as it names the same
 * flaws, so that a newer catalogue never counts as an edit.
 */
export async function withPatchFirst<Document extends ReadBriefing>(
  context: Context,
  document: Document,
  { step, isOn, corrects }: BoxOptions = {},
): Promise<Document> {
  const cves = namedIn(document.briefing)
  if (cves === '') return document

  const stored = corrects ?? (await findMailedBriefing(context, document))
  const same = stored?.revisions.findLast(({ briefing }) => namedIn(briefing) === cves)
  const box = same ? same.briefing.patch_first : await newBox(context, document.textHash, cves, step)
  const is_off = isOn === undefined ? (same ?? stored?.latest)?.briefing.patch_first?.is_off : !isOn
  return { ...document, briefing: { ...document.briefing, patch_first: box ? { ...box, is_off } : null } }
}

function namedIn(briefing: Briefing): string {
  return cveIdsIn(briefing).sort().join(' ')
}

/** Null unless it was edited, sent or put up for approval. Otherwise a new catalogue would make cron ask again. */
async function findMailedBriefing(context: Context, document: ReadBriefing): Promise<StoredBriefing | null> {
  const stored = await findStoredBriefing(context, await findBriefingKey(context, document))
  if (!stored || stored.isEdited || (await findEarlierSends(context, stored.key))) return stored
  return (await listRequestsAbout(context, stored.key)).length > 0 ? stored : null
}

async function newBox(
  context: Context,
  text_hash: string,
  cves: string,
  step: BoxOptions['step'],
): Promise<PatchFirst | null> {
  const previewed = await context.db
    .selectFrom('previewed_boxes')
    .select('box')
    .where((eb) => eb.and({ text_hash, cves }))
    .executeTakeFirst()
  if (step === 'send' && previewed) return JSON.parse(previewed.box)

  const found = await lookUpPatchFirst(context, cves.split(' '))
  const box = JSON.stringify(found)
  if (step === 'preview' && box !== previewed?.box) {
    await writeInBackground(context, 'The Patch first box of a preview was not kept', ({ db }) =>
      db.replaceInto('previewed_boxes').values({ text_hash, cves, box }).execute(),
    )
  }
  return found
}
