import type { MailKind } from '../sending/mail-kind.ts'

export const briefingMail: MailKind = {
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
