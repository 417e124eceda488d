import type { ReactNode } from 'react'
import { longestConsent } from '../../shared/admin/list-rules.ts'
import { TextArea } from '../kit/fields.tsx'

export function ConsentField(): ReactNode {
  return (
    <TextArea
      required
      name="consent"
      rows={2}
      maxLength={longestConsent}
      label="How they agreed"
      hint="Such as a clause of a contract, or a mail and its date. It goes in their consent record, with your name."
    />
  )
}
