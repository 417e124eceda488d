import { plural } from '../plural.ts'
import type { AdminRecord } from './settings.ts'

/** Where an admin is locked: "on new browsers, on 1 known browser". Empty if nowhere. */
export function describeLocks({ new_browsers, known_browsers, password_prompts }: AdminRecord['locks']): string {
  const places = [
    new_browsers && 'on new browsers',
    known_browsers > 0 && `on ${plural(known_browsers, 'known browser')}`,
    password_prompts && 'at password prompts',
  ]
  return places.filter(Boolean).join(', ')
}
