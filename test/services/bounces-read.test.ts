import fc from 'fast-check'
import t from 'tap'
import { readReport } from '../../server/services/bounces/read/read.ts'
import {
  delayNotice,
  feedback,
  fromDaemon,
  hardBounce,
  message,
  recipientFields,
  someMail,
  statusReport,
  vacationReply,
} from '../support/reports.ts'

const ann = someMail.to
const { raw } = someMail
const read = async (report) => (await readReport(report)).findings.map(({ email, kind }) => `${kind} ${email}`)

const answers = {
  hard: [
    ['5.1.1', '550 5.1.1 The email account that you tried to reach does not exist.'],
    ['5.1.1', '550 5.1.1 Kein Anschluss'],
    ['5.1.10', '550 5.1.10 RESOLVER.ADR.RecipientNotFound; Recipient not found by SMTP address lookup'],
    ['5.4.1', '550 5.4.1 Recipient address rejected: Access denied.'],
    ['5.4.4', 'Host or domain name not found. Name service error for name=example.com type=A: Host not found'],
    ['5.4.310', '550 5.4.310 DNS domain example.com does not exist'],
    ['5.7.1', '550 5.7.1 No such user!'],
    ['5.0.0', "554 delivery error: dd This user doesn't have a example.com account (ann@example.com)"],
    ['5.0.0', "5.1.0 - Unknown address error 550-'Invalid recipient'"],
    ['5.0.0', '550 #5.1.0 Address rejected.'],
    ['5.5.0', '550 5.5.0 Requested action not taken: mailbox unavailable'],
    ['5.0.0', '550 Utilisateur inconnu'],
    ['5.0.0', '550 <ann@example.com>... not found'],
    ['5.0.0', '550 There is no user by that name'],
    ['5.0.0', '550 unknown local part ann'],
    ['5.0.0', '550 Recipient not in route list'],
    ['4.0.0', "DNS Error: DNS type 'mx' lookup of example.com responded with code NXDOMAIN"],
  ],
  soft: [
    ['5.1.2', "DNS Error: DNS type 'mx' lookup of example.com responded with code REFUSED"],
    ['5.1.2', '550 5.1.2 Host unknown (Name server: example.com.: non-recoverable error)'],
    ['5.1.2', '550 5.1.2 DNSSEC validation failed for example.com'],
    ['5.2.1', '550 5.2.1 This mailbox has exceeded its daily receiving limit'],
    ['5.0.0', '550 Envelope blocked - User Entry'],
    ['5.1.1', '550 5.1.1 Mail to this address is restricted to members'],
    ['5.7.133', '550 5.7.133 Authentication required; Delivery restriction check failed for this group'],
    ['5.2.2', '552 5.2.2 Try later'],
    ['5.1.1', '550 Mailbox is full'],
    ['5.1.1', '550 Access denied'],
    ['5.0.0', "5.1.0 - Unknown address error 552-'Over quota'"],
    ['5.2.1', '550 5.2.1 The email account that you tried to reach is disabled.'],
    ['5.2.1', '550 5.2.1 The user you are trying to contact is receiving mail at a rate that prevents delivery.'],
    ['4.1.1', '450 4.1.1 User unknown'],
    ['4.4.3', 'Host or domain name not found. Name service error: Host not found, try again'],
    ['5.0.0', '554 See https://example.com/unknown-user from 10.5.1.1'],
    ['5.0.0', '554 Transaction failed'],
    ['5.2.1', '550 5.2.1 Mailbox temporarily unavailable'],
    ['5.1.1', '550 5.1.1 Mailbox size exceeded'],
    ['5.4.4', 'Name service error for name=example.com type=MX: Malformed or unexpected name server reply'],
    ['5.4.4', 'Host or domain name not found: DNS lookup timed out'],
    ['5.1.2', '550 Host unknown (Name server: example.com: SERVFAIL)'],
    ['5.1.3', '553 https://list.example/query/192.0.2.7'],
    ['5.2.1', '550 5.2.1 Try another day'],
    ['5.1.1', "550 5.1.1 Message rejected by the user's filter"],
    ['5.7.1', '550 5.7.1 Blocked by recipient'],
    ['5.0.0', '550 Unknown user (in reply to end of DATA command)'],
    ['5.7.133', '550 5.7.133 RESOLVER.RST.SenderNotAuthenticatedForGroup'],
  ],
  blocked: [
    ['5.7.1', '554 5.7.1 [CS01] Message rejected due to local policy.'],
    ['4.7.0', '421 4.7.0 [TSS04] Messages from 192.0.2.1 temporarily deferred due to unexpected volume'],
    ['5.7.2', '553 5.7.2 [TSS09] All messages from 192.0.2.1 will be permanently deferred'],
    ['5.0.0', '554 IP=192.0.2.1 - A problem occurred. (Ask your postmaster for help)'],
    ['5.1.3', '553 5.1.3 See https://www.invaluement.com/lookup/?item=192.0.2.1'],
    ['5.7.1', '550 5.7.1 This message is not RFC 5322 compliant: duplicate headers'],
    ['5.3.4', '552 5.3.4 Message too big'],
    ['5.7.1', '550 5.7.1 Mailbox unavailable; client host [192.0.2.1] blocked'],
    ['5.7.26', '550 5.7.26 Unauthenticated email is not accepted due to the DMARC policy'],
    ['5.7.1', '550 5.7.1 Your IP address is not listed as a permitted host'],
    ['5.7.8', '535 5.7.8 Invalid username or password'],
    ['5.1.8', '553 5.1.8 Domain of sender address briefings@cipher.example does not exist'],
    ['5.1.0', '550 5.1.0 <briefings@cipher.example>: Sender address rejected: User unknown'],
    ['5.6.0', '550 Invalid address in From header'],
    ['5.0.0', '550 Mailbox unavailable. IP address is block listed'],
    ['5.0.0', '550 Your domain does not exist'],
    ['5.0.0', '550 Invalid HELO name: host not found'],
    ['5.0.0', '550 Too many invalid recipients'],
    ['5.7.1', '550 5.7.1 Email rejected because the DKIM key does not exist'],
    ['5.1.3', '553 https://www.spamhaus.org/query/ip/192.0.2.7'],
    ['5.7.515', "550 5.7.515 Access denied, sending domain cipher.example doesn't meet the required level"],
    ['5.7.233', "550 5.7.233 Your message can't be sent because your tenant exceeded its daily limit"],
    ['5.7.26', '550 5.7.26 Nein'],
    ['4.7.28', '421 4.7.28 Our system has detected an unusual rate of unsolicited mail'],
    ['5.4.5', '550 5.4.5 Daily user sending quota exceeded'],
  ],
}

t.test('only an address or domain that does not exist is hard, whatever the first digit', async (t) => {
  for (const [kind, cases] of Object.entries(answers)) {
    for (const [status, said] of cases) {
      t.same(await read(statusReport(someMail, recipientFields(ann, status, said))), [`${kind} ${ann}`], said)
    }
  }
})

const unknown = recipientFields(ann, '5.1.1', '550 5.1.1 User unknown')
const full = recipientFields('bob@example.com', '5.2.2', '552 5.2.2 Mailbox full')
const hard = [`hard ${ann}`]
const soft = [`soft ${ann}`]
const blocked = [`blocked ${ann}`]
const both = [...hard, 'soft bob@example.com']
const complaint = [`complaint ${ann}`]
const ses = (event) => JSON.stringify({ mail: { destination: [ann] }, ...event })
const sesBounce = (bounceType, bounceSubType, recipient = {}) =>
  ses({ bounce: { bounceType, bounceSubType, bouncedRecipients: [{ emailAddress: ann, ...recipient }] } })
const fromSns = (json) => message({ From: 'no-reply@sns.example', Subject: 'AWS Notification' }, `${json}\n\n--\nBye`)

const wrapped = (inner, headers = { From: 'colleague@cipher.example', Subject: 'Fwd: Undeliverable' }) =>
  message(
    { ...headers, 'Content-Type': `multipart/mixed; boundary="wrap${inner.length}"` },
    ['Content-Type: text/plain\n\nSee the attachment.', `Content-Type: message/rfc822\n\n${inner}`]
      .map((part) => `--wrap${inner.length}\n${part}\n`)
      .join('')
      .concat(`--wrap${inner.length}--`),
  )

const forms = {
  'a report that was forwarded as an attachment': [wrapped(hardBounce(someMail)), hard],
  'a report that a gateway wrapped, and a colleague forwarded': [
    wrapped(wrapped(hardBounce(someMail), { From: 'postmaster@cipher.example', Subject: 'Undeliverable' })),
    hard,
  ],
  'two recipients, each after their answer': [
    fromDaemon(
      'Returned mail',
      `<${ann}>\n<bob@example.com>\n\n554 5.0.0 <bob@example.com>... Service unavailable\n550 5.1.1 <${ann}>... Gone`,
    ),
    both,
  ],
  'two recipients under headings': [
    fromDaemon('Undeliverable', `Mailbox full:\n  bob@example.com\n\nUnknown user:\n  ${ann}`),
    both.toReversed(),
  ],
  'two recipients, of whom the text explains one': [
    statusReport(
      someMail,
      `${unknown}\n\nFinal-Recipient: rfc822; bob@example.com\nAction: failed\nStatus: 5.0.0`,
      `User unknown: ${ann}\nNot delivered: bob@example.com`,
    ),
    both,
  ],
  'two recipients': [statusReport(someMail, `${unknown}\n\n${full}`), both],
  'two recipients with no line between': [statusReport(someMail, `${unknown}\n${full}`), both],
  'one recipient of two delivered': [
    statusReport(someMail, `${unknown}\n\n${full.replace('failed', 'relayed')}`),
    hard,
  ],
  'no action': [statusReport(someMail, `Final-Recipient: RFC822; <Ann@Example.COM>\nStatus: 5.1.1`), hard],
  'the cause only in the text': [
    statusReport(someMail, `Final-Recipient: rfc822;${ann}\nAction: failed\nStatus: 5.0.0`, `<${ann}>: No such user`),
    hard,
  ],
  'a login for a recipient': [statusReport(someMail, 'Final-Recipient: rfc822; ann\nStatus: 5.1.1'), hard],
  'Postfix, refused as a sender': [
    statusReport(someMail, unknown, `<${ann}>: host mx said: 550 5.1.1 User unknown (in reply to MAIL\n FROM command)`),
    blocked,
  ],
  'qmail, refused as a sender': [
    fromDaemon(
      'failure notice',
      `<${ann}>:\nConnected to mx but sender was rejected.\nRemote host said: 550 Unknown user`,
    ),
    blocked,
  ],
  'Microsoft 365, passing an answer on': [
    fromDaemon(
      'Undeliverable: News',
      `Your message to ${ann} couldn't be delivered.\n\nStatus code: 550 5.1.351\n
Reported error: 550 5.1.351 Remote server returned unknown recipient or mailbox unavailable`,
    ),
    hard,
  ],
  Dovecot: [
    fromDaemon('Rejected: News', `Your message to <${ann}> was automatically rejected:\nQuota exceeded`, {
      'Content-Type': 'multipart/report; report-type=disposition-notification',
    }),
    soft,
  ],
  'Sendmail, refused as a sender': [
    statusReport(someMail, unknown, `<${ann}>\n>>> MAIL From:<a@cipher.example> SIZE=900\n<<< 550 Unknown user`),
    blocked,
  ],
  'saved with a byte order mark and an empty line': [Buffer.from(`\ufeff\n${hardBounce(someMail)}`), hard],
  'saved with carriage returns alone': [Buffer.from(String(hardBounce(someMail)).replaceAll('\n', '')), hard],
  'a feedback report in plain text': [
    message({ From: 'abuse@provider.example' }, `Feedback-Type: abuse\nOriginal-Rcpt-To: ${ann}\n\n${raw}`),
    complaint,
  ],
  'a broken boundary': [Buffer.from(String(hardBounce(someMail)).replace('boundary="part"', 'boundary="x"')), hard],
  'an international domain': [hardBounce({ raw, to: 'x@bücher.example' }), ['hard x@xn--bcher-kva.example']],
  Exim: [
    fromDaemon(
      'Mail delivery failed: returning message to sender',
      `This is a permanent error. The following address(es) failed:\n
  ${ann}\n    SMTP error from remote mail server after RCPT TO:<${ann}>:\n    550 Unknown user
  bob@example.com\n    mailbox is full: retry timeout exceeded\n
------ This is a copy of the message, including all the headers. ------\n\n${raw}`,
    ),
    both,
  ],
  'Exim, refused as a sender': [
    fromDaemon(
      'Mail delivery failed',
      `  ${ann}\n    SMTP error after MAIL FROM:<a@cipher.example>: 550 Unknown user`,
      {
        'X-Failed-Recipients': ann,
      },
    ),
    blocked,
  ],
  qmail: [
    fromDaemon(
      'failure notice',
      `I'm afraid I wasn't able to deliver your message.\n\n<${ann}>:\nSorry, no mailbox here by that name. (#5.1.1)\n
--- Below this line is a copy of the message.\n\n${raw}`,
    ),
    hard,
  ],
  Sendmail: [
    fromDaemon(
      'Returned mail: see transcript for details',
      `   ----- Transcript of session follows -----\n>>> RCPT To:<${ann}>\n<<< 550 Blocked by policy
550 <${ann}>... User unknown\n\n   ----- Unsent message follows -----\n${raw}`,
    ),
    blocked,
  ],
  OpenSMTPD: [
    fromDaemon(
      'Delivery status notification: failed',
      `An error has occurred while attempting to deliver a message for the following list of recipients:\n
${ann}: Domain does not exist\n\n    Below is a copy of the original message:\n\n${raw}`,
    ),
    hard,
  ],
  Exchange: [
    message(
      { From: 'System Administrator <exchange@example.com>', Subject: '[EXTERNAL] Undeliverable: News' },
      `Your message\n\n  To: ${ann}\n  Subject: Disk quota\n\ndid not reach the following recipient(s):\n
${ann} on Mon, 14 Dec 2026\n    The recipient name is not recognized`,
    ),
    hard,
  ],
  Domino: [
    message(
      { From: 'Postmaster@example.com', Subject: 'DELIVERY FAILURE: User Ann not listed in Domino Directory' },
      `Your message was not delivered to:\n\n  ${ann}\n\nbecause:\n\n  User Ann not listed in Domino Directory`,
    ),
    hard,
  ],
  'HTML alone': [
    fromDaemon(
      'Address not found',
      `<p>Your message wasn't delivered to <b>${ann}</b> because the domain example.com couldn't be found.</p>`,
      {
        'Content-Type': 'text/html',
      },
    ),
    hard,
  ],
  'a gateway with its own name and subject': [
    message(
      { 'Return-Path': '<>', From: 'gateway@example.com', Subject: 'Notification' },
      `Your mail to ${ann} could not be delivered: the mailbox is full.`,
    ),
    soft,
  ],
  "no cause, whatever the returned mail's own words": [
    fromDaemon('Undeliverable', `Could not deliver to ${ann}.\n\n${raw}`),
    soft,
  ],
  'Amazon SES, permanent': [fromSns(sesBounce('Permanent', 'General')), hard],
  'Amazon SES, wrapped': [fromSns(JSON.stringify({ Message: sesBounce('Transient', 'MailboxFull') })), soft],
  'Amazon SES, a complaint': [
    fromSns(ses({ complaint: { complainedRecipients: [{ emailAddress: ann }] } })),
    complaint,
  ],
  'a feedback report': [feedback(someMail), complaint],
  'a feedback report that hides the recipient': [feedback({ raw, to: 'redacted@example.com' }), ['complaint null']],
  'an Outlook.com complaint': [
    message(
      { From: 'staff@provider.example', 'Content-Type': 'message/rfc822' },
      `X-HmXmrOriginalRecipient: ${ann}\n${raw}`,
    ),
    complaint,
  ],
}

t.test('reads the forms that servers use', async (t) => {
  for (const [name, [report, expected]] of Object.entries(forms)) t.same(await read(report), expected, name)
})

t.test('finds nothing in what is no bounce', async (t) => {
  const others = {
    'a vacation reply': vacationReply(someMail),
    "a postmaster's vacation reply": message(
      { From: 'postmaster@example.com', Subject: 'Out of office' },
      'I cannot be reached.',
    ),
    'a vacation reply under a subject of its own': message(
      { 'Return-Path': '<>', From: ann, Subject: 'Away', 'Auto-Submitted': 'auto-replied' },
      'Your mail will not be delivered to my phone. Ask bob@example.com.',
    ),
    'a delay notice in German': fromDaemon('Zustellung verzögert', `${ann}\n'400 4.4.7 Message delayed'`),
    'a DMARC summary': fromDaemon('Report Domain: cipher.example', '450 messages passed, 3 rejected.'),
    'a delay notice': delayNotice(someMail),
    'a delay notice in words': fromDaemon('Your mail', `Delivery to ${ann} failed so far. This is a warning only.`),
    'a receipt': fromDaemon('Delivery status', `Your message was delivered to ${ann}.`),
    'a failed DMARC check': feedback(someMail, 'auth-failure'),
    'mail taken out of the spam folder': feedback(someMail, 'not-spam'),
    'a person who quotes a bounce': message({ From: ann, Subject: 'Re: Undeliverable' }, `I got this:\n\n${unknown}`),
    'a vacation reply by way of Amazon SES': fromSns(sesBounce('Transient', 'General')),
    'a delivery by Amazon SES': fromSns(ses({ delivery: {} })),
    'our own mail about bounces, sent back by a reader': wrapped(
      message({ 'X-Cipher-Mail': '1', Subject: 'Delivery problems' }, `550 5.1.1 <${ann}> User unknown`),
    ),
    nothing: Buffer.alloc(0),
  }
  for (const [name, report] of Object.entries(others)) t.same(await read(report), [], name)
})

t.test('a damaged or huge message is read without failing', async (t) => {
  const reports = Object.values(forms).map(([report]) => report)
  const damage = fc.tuple(fc.constantFrom(...reports), fc.nat(1200), fc.nat(200), fc.uint8Array())
  await fc.assert(
    fc.asyncProperty(damage, async ([report, at, lost, noise]) => {
      const { findings } = await readReport(Buffer.concat([report.subarray(0, at), noise, report.subarray(at + lost)]))
      return findings.every(({ reason }) => reason.length > 0 && reason.length <= 500 && !/\p{Cc}/u.test(reason))
    }),
    { seed: 7, numRuns: 300 },
  )

  const crowd = Array.from({ length: 20_000 }, (_, index) => `r${index}@example.com`).join('\n')
  t.equal((await read(fromDaemon('Undeliverable', crowd))).length, 100)
  t.same(await read(fromDaemon('Hello', '<div>'.repeat(100_000), { 'Content-Type': 'text/html' })), [])
})
