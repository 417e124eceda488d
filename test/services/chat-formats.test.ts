import t from 'tap'
import { chatPayload } from '../../server/chat/formats.ts'

const link = 'https://www.example.com/admin/submissions?open=7'
const notice = { title: 'New enquiry', text: 'ann@example.com\n\nIs a < b & c > d?', link }
const fenced = `**New enquiry**\n\`\`\`\n${notice.text}\n\`\`\`\n[Open in Cipher](${link})`
const cardOf = (notice) => chatPayload('teams', notice).attachments[0].content

t.test('each service gets its own shape', async (t) => {
  t.has(chatPayload('slack', notice), {
    text: `New enquiry\nann@example.com\n\nIs a &lt; b &amp; c &gt; d?\n${link}`,
    mrkdwn: false,
    unfurl_links: false,
  })
  t.same(chatPayload('mattermost', notice), { text: fenced })
  t.same(chatPayload('discord', notice), { content: fenced, allowed_mentions: { parse: [] }, flags: 4 })
  t.has(chatPayload('teams', notice), {
    type: 'message',
    attachments: [{ contentType: 'application/vnd.microsoft.card.adaptive', content: { actions: [{ url: link }] } }],
  })
  t.has(
    cardOf(notice).body.map(({ inlines }) => inlines[0]),
    ['New enquiry', 'ann@example.com', 'Is a < b & c > d?'].map((text) => ({ type: 'TextRun', text })),
  )
})

for (const format of ['slack', 'mattermost', 'discord', 'teams']) {
  t.test(`${format} pings nobody, and does without a link`, async (t) => {
    const mentions = '@channel @HERE x.@all _@ann (@everyone) x@here <!channel> <@U123> <@&42> <!subteam^S1>'
    const sent = JSON.stringify(chatPayload(format, { title: mentions, text: mentions }))
    t.notMatch(sent, /@[\w&]|<[!@]/)
    t.notMatch(sent, /undefined|null|Open in/)
  })
}

t.test('Markdown in a notice stays text', async (t) => {
  const { text } = chatPayload('mattermost', { title: '[a](b)\n# c', text: '````\n![x](https://example.com/x)\n```' })
  t.equal(text.match(/```/g).length, 2)
  t.match(text, '**\\[a\\](b) # c**\n')
})

t.test('a long notice is cut to fit, and keeps its link', async (t) => {
  for (const unit of ['x', '😀', 'x😀', '@', '`', '語\n', '"', '\u0001']) {
    const long = { title: unit.repeat(1000), text: unit.repeat(20_000), link }
    const { content } = chatPayload('discord', long)
    t.ok(content.length <= 2000 && content.isWellFormed() && content.endsWith(`…\n\`\`\`\n[Open in Cipher](${link})`))
    t.ok(chatPayload('mattermost', long).text.length <= 4000)
    t.ok(Buffer.byteLength(JSON.stringify(chatPayload('teams', long))) <= 28_000)
  }
})
