import { mkdir, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { causeOf } from '../errors.ts'
import type { Outcome } from './relay-answers.ts'
import type { OutgoingMail, Transport } from './transport.ts'

export function outboxFile(folder: string, name: string): string {
  return join(folder, `${name}.eml`)
}

export function outboxTransport(folder: string): Transport {
  async function send({ name, content }: OutgoingMail): Promise<Outcome> {
    const file = outboxFile(folder, name)
    // Renamed into place, so that a reader never sees half a message.
    const partial = join(folder, `.${name}.partial`)
    try {
      await mkdir(folder, { recursive: true, mode: 0o700 })
      await writeFile(partial, Buffer.concat(content), { mode: 0o600 })
      await rename(partial, file)
      return { kind: 'sent', detail: `Written to ${file}` }
    } catch (error) {
      return { kind: 'relay_blocked', detail: `Cannot write to the outbox ${folder}: ${causeOf(error)}` }
    }
  }
  return { send, hurry: () => undefined, close: () => undefined }
}
