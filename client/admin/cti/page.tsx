import { type ReactNode, useState } from 'react'
import { usualBriefingSubject } from '../../content/newsletter.ts'
import type { UploadedBriefing } from '../../shared/admin/briefings.ts'
import { longDate } from '../../shared/dates.ts'
import { Checkbox } from '../kit/fields.tsx'
import { useKept } from '../kit/kept.ts'
import { Page } from '../kit/layout.tsx'
import { Columns } from '../sending/columns.tsx'
import { Composer } from '../sending/composer.tsx'
import type { MailKind } from '../sending/mail-kind.ts'
import { RecentCampaigns } from '../sending/recent-campaigns.tsx'
import { ContentPreview } from './content-preview.tsx'
import { asEdited, type Edition, firstEdition } from './edition.ts'
import { FolderHolds } from './folder-holds.tsx'
import { RememberedLayouts } from './remembered-layouts.tsx'
import { Summary } from './summary.tsx'
import { Upload } from './upload.tsx'

const briefingMail: MailKind = {
  paths: {
    preview: '/cti/preview',
    test: '/cti/send-test',
    review: '/cti/review-campaign',
    send: '/cti/send-campaign',
  },
  failures: {
    preview: ['Preview failed', 'Preview failed'],
    test: ['Test email failed', 'Test email failed'],
    send: ['Campaign failed', 'Campaign failed'],
  },
  nothingChosen: 'Please upload a CTI document first',
  subjectLabel: 'Email subject',
  tested: (recipients) => `Test CTI briefing sent to ${recipients} recipients`,
  sent: (id) => `CTI briefing campaign sent successfully! Campaign ID: ${id}`,
}

export function CtiPage(): ReactNode {
  const [edition, setEdition] = useKept<Edition>('briefing')
  // Null follows the briefing's date, also when that is corrected.
  const [typedSubject, setTypedSubject] = useState<string | null>(null)
  const [publish, setPublish] = useState(false)
  const briefing = edition && asEdited(edition)
  const usualSubject = briefing ? usualBriefingSubject(briefing.date && longDate(briefing.date)) : ''

  function start(name: string, uploaded: UploadedBriefing): void {
    setEdition(firstEdition(name, uploaded))
    setPublish(false)
    setTypedSubject((typed) => typed || null)
  }

  const document = (
    <>
      <Upload name={edition?.name} onStart={() => setEdition(null)} onParsed={start}>
        {briefing && <Summary briefing={briefing} />}
      </Upload>
      {edition && <ContentPreview edition={edition} onChange={setEdition} />}
      <RememberedLayouts />
    </>
  )
  const sending = (
    <>
      <Composer
        kind={briefingMail}
        content={briefing && { id: briefing.upload_id, payload: { cti_data: briefing, publish } }}
        subject={typedSubject ?? usualSubject}
        usualSubject={usualSubject}
        onSubject={setTypedSubject}
        options={
          <Checkbox checked={publish} onChange={({ target }) => setPublish(target.checked)}>
            Publish in the archive
          </Checkbox>
        }
      />
      <RecentCampaigns />
    </>
  )
  return (
    <Page title="CTI Briefing Manager" description="Upload the day’s Word document, check what was read, and mail it.">
      <FolderHolds onOpen={start} />
      <Columns left={document} right={sending} />
    </Page>
  )
}
