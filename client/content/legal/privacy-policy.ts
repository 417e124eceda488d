import { company } from '../company.ts'
import { heading, list, paragraph, subheading } from '../prose.ts'
import type { LegalPage } from './legal-page.ts'

export const privacyPolicy: LegalPage = {
  title: 'Privacy Policy',
  description: `What ${company.name} collects through this website and its newsletter, why, who sees it, and your choices.`,
  lastUpdated: 'April 11, 2025',
  content: [
    paragraph(`This policy explains how ${company.name} ("we") handles personal information collected through this
    website and our newsletter. Information that we handle during a client engagement is governed by the agreement for
    that engagement.`),
    paragraph(`You can read this site without telling us who you are. Its pages carry no advertising, load nothing from
      third parties and do not follow you to other sites. We do not sell or rent personal information.`),

    heading('What we collect'),
    subheading('When you use the contact form'),
    list(
      'Your email address and your message.',
      'Your name, your country and the service that you ask about, if you give them.',
      'How your visit began, as described below.',
      'Your IP address, and a timestamp of the submission.',
      'Your privacy-agreement status: the fact that you agreed to this policy.',
    ),
    paragraph(`We use these to answer you and to discuss the work you ask about. Our staff may add notes, and we keep
      our replies. The form does not subscribe you to anything unless you tick the newsletter box.`),
    subheading('When you subscribe'),
    list(
      'Your email address and the lists that you chose.',
      'How your visit began, as described below.',
      `A record of your consent: the time, the form you used, your IP address, the wording you were shown, and any
        confirmation or later change. Canadian anti-spam law requires us to be able to prove consent.`,
      'Which messages we sent you, and whether your mail server accepted them.',
    ),
    paragraph(`The General list carries the weekly newsletter and the daily threat briefing. A newsletter may hold
      a one-pixel picture, and its links may pass through our own server. From these we record, for your copy, whether
      it was opened and which links were followed and when. We keep no IP address or browser details with this, and no
      outside service sees it. Blocking pictures, or reading the plain-text version, avoids it. Replies to your
      enquiries are never tracked.`),
    subheading('How your visit began'),
    paragraph(`When you send the contact form or subscribe, and only then, your browser tells us the landing page of
      your visit, the name of the referring site, and any campaign labels (UTM values) in the link that you followed. We
      keep these with your message or subscription, to learn which pages and campaigns bring enquiries. This uses no
      cookie, stores nothing in your browser and involves no analytics service. They are included when you download
      your data, and removed when it is erased.`),
    subheading('When you browse'),
    paragraph(`Our server needs your IP address to send you a page, and our hosting infrastructure may log it for
      security and troubleshooting. We count clicks on our phone number as a daily total, with no cookie and no record
      of who clicked. The Cookie Policy lists everything that this site stores in your browser.`),
    subheading('When you write, call or apply for a job'),
    paragraph('We keep what you send us and use it to respond, or to consider your application.'),

    heading('Who sees it'),
    paragraph(`When you submit the contact form, our server stores your message, emails it to our sales team and sends
      a server-side notification to our team chat service. The notification holds your message, your email address, how
      your visit began, and your name, country and service if you gave them. It does not hold your IP address, and your browser never contacts the chat
      service.`),
    paragraph(`The companies that provide our hosting, email and team chat process information on our behalf. They may
      do so outside your country, where it is subject to local law. Otherwise we disclose personal information only with
      your consent or where the law requires it.`),

    heading('Preventing abuse'),
    paragraph(`The contact form accepts 3 submissions per hour from one IP address. Excessive or automated use may lead
      to temporary or permanent blocking; repeatedly exceeding the limit blocks the address for a day. Similar limits
      apply to confirmation and subscription-link emails. If you are blocked in error, write to {email}.`),

    heading('How long we keep it'),
    paragraph(`We keep a contact message for as long as we need it to deal with your request and any business that
      follows. We keep a subscription while it is active. After you unsubscribe we keep your address and the consent
      record, so that we can honor your choice and show that we did. A sign-up that is never confirmed is removed after
      30 days. If you have your data erased, we keep only a one-way code made from your address, so that an imported
      list cannot add you again. Deleted information may remain in backups until those are replaced.`),

    heading('How we protect it'),
    paragraph(`Only our staff can read contact messages and subscriber records, and they must log in to do so. The link
      at the foot of each newsletter is personal: anyone you forward it to can see your address, change your lists or
      unsubscribe you. Please do not put passwords, keys or details of an unfixed vulnerability in the contact form.
      Ask us for a secure channel instead.`),

    heading('Your choices and rights'),
    list(
      `Change your lists or unsubscribe at any time, through the link in any newsletter or on the subscription
        management page. You do not need an account.`,
      'Download or erase your data yourself, if you have subscribed: ask for a link on the subscription management page.',
      'Ask for a copy of the information that we hold about you, or ask us to correct or delete it.',
      'Withdraw your consent, or object to or ask us to restrict a use of your information.',
      `Complain to the Office of the Privacy Commissioner of Canada, or to the data protection authority where you
        live.`,
    ),
    paragraph(`Send requests to {email}. We may first ask you to show that the address concerned is yours. Where the
      law asks for a legal basis, we rely on your consent for the newsletter, and on our legitimate interests for
      answering you, learning how people find us, and protecting this site.`),

    heading('Children'),
    paragraph('This site is meant for businesses. We do not knowingly collect information from children.'),

    heading('Changes and questions'),
    paragraph(`When this policy changes, we publish the new version here with its date. For any question about privacy,
      write to {email} or call {phone}.`),
  ],
}
