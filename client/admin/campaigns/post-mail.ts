import type { MailKind } from '../sending/mail-kind.ts'

export const postMail: MailKind = {
  paths: {
    preview: '/blog/preview-email',
    test: '/blog/send-test',
    review: '/blog/review-campaign',
    send: '/blog/send-campaign',
  },
  failures: {
    preview: ['Preview failed', 'Failed to generate preview'],
    test: ['Test email failed', 'Failed to send test email'],
    send: ['Campaign failed', 'Failed to send campaign'],
  },
  nothingChosen: 'Please select a blog post first',
  subjectLabel: 'Custom subject (optional)',
  tested: (recipients) => `Test email sent to ${recipients} recipients`,
  sent: (id) => `Campaign sent successfully! Campaign ID: ${id}`,
}
