import { company } from '../company.ts'
import { heading, list, paragraph, subheading } from '../prose.ts'
import type { LegalPage } from './legal-page.ts'

export const cookiePolicy: LegalPage = {
  title: 'Cookie Policy',
  description: `Every cookie that the ${company.name} website sets, what it is for and how long it lasts.`,
  lastUpdated: 'December 30, 2024',
  content: [
    paragraph(`A cookie is a small piece of text that a website asks your browser to keep and send back. This site sets
      one only when a feature that you are using needs it, which is why you see no consent banner. All of them are our
      own, and none is used for advertising or to follow you across sites.`),

    heading('Cookies that we set'),
    subheading('For visitors'),
    list(
      `cipher_csrf holds a random secret that stops another site from submitting our forms in your name. It is set when
        you open the contact form or the staff login, and lasts until you close your browser.`,
      `cipher_subscriber lets you view and change your subscription without a password. It is set when you open a
        subscription link that we emailed you, and lasts 30 minutes.`,
    ),
    subheading('For our staff'),
    list(
      'cipher_session keeps a member of staff logged in, until they log out or the session expires.',
      `cipher_device remembers a browser that has logged in before, so that a stranger guessing passwords cannot lock
        its owner out. It lasts one year.`,
    ),
    subheading('On development sites'),
    paragraph(`A development or staging copy of this site may add a temporary development-access cookie, which controls
      access to that environment. It is not set on our public site.`),

    heading('Local storage'),
    paragraph(`The site also keeps a few notes in your browser's local storage. They are not sent to us, and they stay
      until you clear them.`),
    list(
      'cipher:popup-shown records that the newsletter popup has been shown, so that it does not appear again.',
      'cipher:subscriber records that you have subscribed, so that the popup stays away.',
      'cipher:contact-sent holds the times of your recent contact messages, so that the form can tell you when to wait.',
      'cipher:contact-draft holds what you have typed in the contact form, only until you send it or close the tab.',
    ),

    heading('Analytics'),
    paragraph(`Analytics cookies are typically kept for 2 years by the sites that use them. We set none, and we use no
      outside analytics service. Our own server counts clicks on our phone number as a daily total, without a cookie.`),

    heading('Your choices'),
    paragraph(`You can delete or block cookies and local storage in your browser's privacy settings. Every public page
      can still be read with cookies blocked, but the contact form and changes to your subscription preferences will not
      work. You can always reach us by email or phone instead.`),

    heading('Changes and questions'),
    paragraph(`If we add a cookie, we will list it here. The Privacy Policy covers the personal information that we
      collect. For any question, write to {email} or call {phone}.`),
  ],
}
