import { type ReactNode, useId, useRef } from 'react'
import { Form, SubmitButton } from '../../components/form.tsx'
import { ListChoices, tickedLists } from '../../components/newsletter/list-choices.tsx'
import { chosenLists, type Preferences, toPreferences } from '../../shared/lists.ts'
import type { Subscription } from '../../shared/newsletter.ts'
import { PrivateMembership } from './private-membership.tsx'

interface PreferencesFormProps {
  subscription: Subscription
  /** What was ticked when a save failed. */
  unsaved?: Preferences
  onChangeEmail(): void
  onSave(preferences: Preferences): void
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
  const { email, confirmed_at, preferences } = subscription
  const question = useRef<HTMLDialogElement>(null)
  const questionId = useId()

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

      <Form
        aria-label="Your lists"
        className="grid gap-5"
        onSubmit={(fields) => onSave(toPreferences(tickedLists(fields)))}
      >
        <ListChoices legend="Categories" chosen={chosenLists(unsaved ?? preferences)} />
        <p className="text-sm text-muted">
          To pause emails, uncheck all categories and save.{onLeavePrivate && ' Private briefings still arrive.'}
        </p>
        <div className="flex flex-col justify-between gap-3 sm:flex-row">
          <SubmitButton>Save Preferences</SubmitButton>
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
