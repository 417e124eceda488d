import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import type { MailPreview } from '../../shared/admin/campaigns.ts'
import { dayIn } from '../../shared/dates.ts'
import { errorText, isRefusal, send } from '../kit/api.ts'
import { TextField } from '../kit/fields.tsx'
import { Card, Page } from '../kit/layout.tsx'
import { EmptyState, Loaded } from '../kit/states.tsx'
import { useStatus } from '../kit/status.ts'
import { Columns } from '../sending/columns.tsx'
import { Composer } from '../sending/composer.tsx'
import type { MailKind } from '../sending/mail-kind.ts'
import { RecentCampaigns } from '../sending/recent-campaigns.tsx'
import type { Delivery } from '../sending/use-composer.ts'
import { briefingMail } from './briefing-mail.ts'
import { MailFrame } from './live-preview.tsx'

const digestMail: MailKind = {
  ...briefingMail,
  paths: {
    preview: '/cti/digest/preview',
    test: '/cti/digest/send-test',
    review: '/cti/digest/review-campaign',
    send: '/cti/digest/send-campaign',
  },
  cadence: 'weekly',
  nothingChosen: 'Please choose the last day of the week',
  tested: (recipients) => `Test digest sent to ${recipients} recipients`,
  sent: (id) => `Weekly digest sent successfully! Campaign ID: ${id}`,
}

export function DigestPage(): ReactNode {
  const today = dayIn(useStatus().time_zone, Date.now())
  const [date, setDate] = useState(today)
  const [subject, setSubject] = useState('')
  const [delivery, setDelivery] = useState<Omit<Delivery, 'onChange'>>({ lists: ['general'], sendAt: null })
  const payload = { date, target_lists: delivery.lists }
  const preview = useQuery({
    queryKey: ['digest', payload],
    queryFn: () => send<MailPreview>('POST', digestMail.paths.preview, payload),
  })

  const sending = (
    <>
      <Composer
        kind={digestMail}
        content={date ? { id: date, payload } : null}
        subject={subject}
        usualSubject={preview.data?.subject}
        onSubject={setSubject}
        delivery={{ ...delivery, onChange: setDelivery }}
      >
        <TextField
          label="Last day of the week"
          type="date"
          max={today}
          value={date}
          onChange={({ target }) => setDate(target.value)}
        />
      </Composer>
      <RecentCampaigns />
    </>
  )
  const week = (
    <Card title="The week" flush>
      {isRefusal(preview.error) ? (
        <EmptyState title="Nothing to send">{errorText(preview.error)}</EmptyState>
      ) : (
        <Loaded query={preview} what="the digest">
          {({ html_content }) => (
            <div className="h-96 xl:h-[calc(100dvh-16rem)]">
              <MailFrame html={html_content} />
            </div>
          )}
        </Loaded>
      )}
    </Card>
  )
  return (
    <Page title="Weekly Digest" description="Seven days of daily briefings, for the readers who chose one mail a week.">
      <Columns left={week} right={sending} />
    </Page>
  )
}
