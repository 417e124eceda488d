import type { Setting } from '../../client/shared/admin/settings.ts'
import type { Config } from '../config.ts'
import { everySetting } from './declared.ts'

/** What the back office lists, with every secret masked. */
export function settingsInForce(config: Config): Setting[] {
  return [
    { name: 'CIPHER_DATA_DIR', value: config.dataDir, purpose: 'Holds the database, cipher.env and the outbox.' },
    ...everySetting.map(([key, { name, purpose, show }]) => ({
      name,
      value: config[key] === null ? null : show(config[key]),
      purpose,
    })),
  ]
}
