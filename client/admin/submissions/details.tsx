import type { ReactNode } from 'react'
import { serviceTitle } from '../../content/services.ts'
import type { Submission } from '../../shared/admin/submissions.ts'
import { LeadFacts } from '../kit/lead-facts.tsx'
import { Time } from '../kit/time.tsx'
import { Replies } from './replies.tsx'
import { TypedText } from './typed-text.tsx'

/** `children` are the controls, which stand between the conversation and the small print. */
export function Details({ submission, children }: { submission: Submission; children: ReactNode }): ReactNode {
  const { id, name, email, country, message, submitted_at, replied_at, replied_by_username, replies } = submission
  return (
    <div className="grid grid-cols-1 gap-5">
      <Section title="Contact Information">
        <Facts
          facts={{
            Name: name && <bdi>{name}</bdi>,
            Email: email,
            Country: country && <bdi>{country}</bdi>,
            Service: serviceTitle(submission.service),
            Submitted: <Time at={submitted_at} />,
            Replied: replied_at && (
              <>
                <Time at={replied_at} /> by {replied_by_username}
              </>
            ),
          }}
        />
      </Section>
      <Section title="Message">
        <TypedText text={message} className="rounded-lg bg-raised px-3.5 py-3" />
      </Section>
      {replies.length > 0 && (
        <Section title="Replies">
          <Replies replies={replies} />
        </Section>
      )}
      {children}
      <LeadFacts lead={submission.lead} />
      <Section title="Technical Details">
        <Facts
          facts={{
            'Submission ID': id,
            'IP Address': submission.ip_address ?? 'Not recorded',
            'Privacy Agreed': submission.agree ? 'Yes' : 'No',
          }}
        />
      </Section>
    </div>
  )
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <h3 className="mb-2 font-medium">{title}</h3>
      {children}
    </div>
  )
}

/** A fact without a value is left out. */
function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="flex flex-wrap gap-x-8 gap-y-2.5">
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label} className="min-w-0">
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="wrap-anywhere">{value}</dd>
          </div>
        ))}
    </dl>
  )
}
