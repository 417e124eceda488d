import { useMutation, useQuery } from '@tanstack/react-query'
import { Send } from 'lucide-react'
import type { ReactNode } from 'react'
import type { TestMail } from '../../shared/admin/settings.ts'
import { second } from '../../shared/durations.ts'
import { errorText, get, send } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { TextField } from '../kit/fields.tsx'
import { type Fields, Form } from '../kit/form.tsx'
import { Card } from '../kit/layout.tsx'
import { Notice } from '../kit/notice.tsx'
import { useStatus } from '../kit/status.ts'

export function TestMailCard(): ReactNode {
  const test = useMutation({ mutationFn: (fields: Fields) => send<{ id: number }>('POST', '/admin/test-mail', fields) })
  return (
    <Card title="Test mail" description="Send one message, and see what the relay answers.">
      <div className="grid grid-cols-1 gap-3">
        <Form className="flex flex-wrap items-end gap-2" onSubmit={(fields) => test.mutate(fields)}>
          <TextField
            label="Send to"
            name="email"
            inputMode="email"
            autoComplete="email"
            required
            className="max-w-sm flex-1 basis-56"
          />
          <Button type="submit" icon={Send} busy={test.isPending}>
            Send test mail
          </Button>
        </Form>
        {test.error && <Notice tone="danger">{errorText(test.error)}</Notice>}
        {test.data && <Outcome id={test.data.id} />}
      </div>
    </Card>
  )
}

function isOpen(mail: TestMail | undefined): boolean {
  return !mail || mail.status === 'waiting' || mail.status === 'sending'
}

function Outcome({ id }: { id: number }): ReactNode {
  const { transport } = useStatus()
  const { data: mail, error } = useQuery({
    queryKey: ['settings', 'test-mail', id],
    queryFn: () => get<TestMail>(`/admin/test-mail/${id}`),
    refetchInterval: ({ state }) => isOpen(state.data) && second,
  })
  if (error) return <Notice tone="danger">{errorText(error)}</Notice>
  if (mail?.status === 'sent') {
    const text =
      transport === 'relay' ? 'The relay accepted the test mail.' : 'The test mail was written to the outbox.'
    return <Notice tone="success">{text}</Notice>
  }
  if (!isOpen(mail)) {
    const title = mail?.status === 'unknown' ? 'The test mail may not have been sent' : 'The test mail was not sent'
    return (
      <Notice tone="danger" title={title}>
        {mail?.problem}
      </Notice>
    )
  }
  if (mail?.problem)
    return (
      <Notice tone="warning" title="The test mail is waiting">
        {mail.problem}
      </Notice>
    )
  return <Notice tone="neutral">Sending...</Notice>
}
