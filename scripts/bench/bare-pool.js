// The baseline for sending: a nodemailer pool that composes the message for each recipient, and keeps no records.
import { readFileSync } from 'node:fs'
import { createTransport } from 'nodemailer'

const [messageFile = '', port, recipients] = process.argv.slice(2)
const message = JSON.parse(readFileSync(messageFile, 'utf8'))
const connections = 5
const pool = createTransport({
  pool: true,
  host: '127.0.0.1',
  port: Number(port),
  maxConnections: connections,
  maxMessages: Number.POSITIVE_INFINITY,
})

let started = 0

/** @returns {Promise<void>} */
async function keepSending() {
  while (started < Number(recipients)) {
    await pool.sendMail({ ...message, from: 'briefings@cipher.example', to: `reader${++started}@example.com` })
  }
}

// Twice the connections, so that none waits for its next message.
await Promise.all(Array.from({ length: 2 * connections }, keepSending))
pool.close()
