import { type ReactNode, useId, useRef } from 'react'
import { Checkbox, Form, SubmitButton } from '../../components/form.tsx'
import { ListChoices, tickedLists } from '../../components/newsletter/list-choices.tsx'
import { weeklyChoice } from '../../content/newsletter.ts'
import { useSite } from '../../hooks/use-site.ts'
import { chosenLists, toPreferences } from '../../shared/lists.ts'
import type { Subscription } from '../../shared/newsletter.ts'
import type { Choices } from './calls.ts'
import { PrivateMembership } from './private-membership.tsx'

interface PreferencesFormProps {
  subscription: Subscription
  /** What was ticked when a save failed. */
  unsaved?: Choices
  onChangeEmail(): void
  onSave(choices: Choices): void
  /** Only for a member of a private list. */
  onLeavePrivate?(): void
  onUnsubscribe(): void
}

export function PreferencesForm({
  subscription,
  unsaved,
  onChangeEmail,
  onSave,
  onLeavePrivate,
  onUnsubscribe,
}: PreferencesFormProps): ReactNode {
  const { email, confirmed_at, preferences, cadence } = subscription
  const { weeklyDigest } = useSite()
  // A weekly reader can always go back to daily.
  const hasChoice = weeklyDigest || cadence === 'weekly'
  const question = useRef<HTMLDialogElement>(null)
  const questionId = useId()

  function save(fields: FormData): void {
    const chosen = fields.has('weekly') ? 'weekly' : 'daily'
    onSave({ preferences: toPreferences(tickedLists(fields)), ...(hasChoice && { cadence: chosen }) })
  }
  const weeklyOffer = weeklyDigest && cadence === 'daily' && chosenLists(preferences).length > 0 && (
    <button type="button" className="button button-quiet" onClick={() => onSave({ cadence: 'weekly' })}>
      Get It Weekly
    </button>
  )

  return (
    <>
      <div className="flex flex-wrap items-start justify-between gap-3 border-b pb-6">
        <div className="min-w-0">
          <h2 className="text-lg font-medium">{email}</h2>
          <p className="mt-1.5 flex flex-wrap items-center gap-3 text-sm text-muted">
            {chosenLists(preferences).length > 0 || onLeavePrivate ? (
              <span className="chip border-success/40 bg-success/10 text-success">Active</span>
            ) : (
              <span className="chip border-warning/40 bg-warning/10 text-warning">Paused</span>
            )}
            {confirmed_at &&
              `Subscribed on ${new Date(confirmed_at).toLocaleDateString('en-US', { dateStyle: 'long' })}`}
          </p>
        </div>
        <button type="button" className="link py-1 text-sm" onClick={onChangeEmail}>
          Change email
        </button>
      </div>

      {onLeavePrivate && <PrivateMembership onLeave={onLeavePrivate} />}

      <Form aria-label="Your lists" className="grid gap-5" onSubmit={save}>
        <ListChoices legend="Categories" chosen={chosenLists(unsaved?.preferences ?? preferences)} />
        <p className="text-sm text-muted">
          To pause emails, uncheck all categories and save.{onLeavePrivate && ' Private briefings still arrive.'}
        </p>
        {hasChoice && (
          <Checkbox name="weekly" defaultChecked={(unsaved?.cadence ?? cadence) === 'weekly'}>
            {weeklyChoice}
          </Checkbox>
        )}
        <div className="flex flex-col gap-3 sm:flex-row sm:*:first:mr-auto">
          <SubmitButton>Save Preferences</SubmitButton>
          {weeklyOffer}
          <button type="button" className="button button-danger" onClick={() => question.current?.showModal()}>
            Unsubscribe
          </button>
        </div>
      </Form>

      <dialog
        ref={question}
        aria-labelledby={questionId}
        className="panel m-auto w-[min(30rem,100vw-2rem)] p-7 text-text backdrop:bg-ink/80"
      >
        <p id={questionId}>
          Are you sure you want to unsubscribe from all newsletters? This action will remove you from all our mailing
          lists.
        </p>
        <div className="mt-6 flex flex-wrap justify-end gap-3">
          <button type="button" className="button button-quiet" onClick={() => question.current?.close()}>
            Cancel
          </button>
          <button type="button" className="button button-danger" onClick={onUnsubscribe}>
            Yes, Unsubscribe
          </button>
        </div>
      </dialog>
    </>
  )
}
