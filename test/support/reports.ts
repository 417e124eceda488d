/** Reports as mail servers write them. Each takes the mail that it is about, as `{ to, raw }`. */

export const someMail = {
  to: 'ann@example.com',
  raw: [
    'Received: from cipher.example by relay.example; Mon, 14 Dec 2026 08:00:00 +0000',
    'From: Cipher <briefings@cipher.example>',
    'To: ann@example.com',
    'Subject: Unknown user accounts and a full mailbox',
    '',
    'The server said 550 5.1.1 User unknown of eve@example.net, whose mailbox is full.',
  ].join('\n'),
}

export function message(headers, body) {
  const lines = Object.entries({ To: 'briefings@cipher.example', ...headers }).map(([name, text]) => `${name}: ${text}`)
  return Buffer.from(`${lines.join('\n')}\n\n${body}\n`.replace(/\r?\n/g, '\r\n'))
}

export function fromDaemon(subject, body, headers = {}) {
  return message({ From: 'MAILER-DAEMON@relay.example', Subject: subject, ...headers }, body)
}

function multipartReport(type, headers, { notice, fields, raw }) {
  const parts = [
    `Content-Type: text/plain\n\n${notice}`,
    `Content-Type: message/${type}\n\n${fields}`,
    `Content-Type: message/rfc822\n\n${raw}`,
  ]
  return message(
    { ...headers, 'Content-Type': `multipart/report; report-type=${type}; boundary="part"` },
    `${parts.map((part) => `--part\n${part}\n\n`).join('')}--part--`,
  )
}

export function statusReport({ raw }, fields, notice = 'This is the mail system at host relay.example.') {
  const headers = { From: 'MAILER-DAEMON@relay.example', Subject: 'About your mail' }
  return multipartReport('delivery-status', headers, { notice, fields: `Reporting-MTA: dns; relay\n\n${fields}`, raw })
}

export function recipientFields(to, status, said, action = 'failed') {
  return `Final-Recipient: rfc822; ${to}\nAction: ${action}\nStatus: ${status}\nDiagnostic-Code: smtp; ${said}`
}

export function hardBounce(mail) {
  return statusReport(mail, recipientFields(mail.to, '5.1.1', '550 5.1.1 User unknown'))
}

export function softBounce(mail) {
  return statusReport(mail, recipientFields(mail.to, '5.2.2', '552 5.2.2 Mailbox full'))
}

export function delayNotice(mail) {
  return statusReport(mail, recipientFields(mail.to, '4.4.1', 'Connection timed out', 'delayed'))
}

export function feedback({ to, raw }, type = 'abuse') {
  const fields = `Feedback-Type: ${type}\nVersion: 1\nOriginal-Rcpt-To: <${to}>`
  const headers = { From: 'feedback@provider.example', Subject: 'FW: News' }
  return multipartReport('feedback-report', headers, { notice: 'This is an email feedback report.', fields, raw })
}

export function vacationReply({ to, raw }) {
  return message(
    { 'Return-Path': '<>', From: to, Subject: 'Automatic reply: News', 'Auto-Submitted': 'auto-replied' },
    `I cannot be reached until Monday, and my old address no longer exists. Call 550 555 0100.\n\n${raw}`,
  )
}
