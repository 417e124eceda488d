import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { saveFile } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { GuardedDialog } from '../kit/guarded-dialog.tsx'

export interface RecoveryCodes {
  recovery_codes: string[]
}

export function RecoveryCodesDialog({ codes, onClose }: { codes: string[]; onClose(): void }): ReactNode {
  const footer = (
    <>
      <Button
        autoFocus
        icon={Download}
        onClick={() => saveFile('cipher-recovery-codes.txt', new Blob([`${codes.join('\n')}\n`]))}
      >
        Download
      </Button>
      <Button variant="primary" onClick={onClose}>
        I have saved them
      </Button>
    </>
  )
  return (
    <GuardedDialog
      loss="These codes are not shown again. Without them, losing your app locks you out."
      size="small"
      title="Save your recovery codes"
      description="Each stands in for your app once. They are not shown again."
      footer={footer}
      onClose={onClose}
    >
      <ul className="grid gap-1 rounded-lg border bg-ink p-4 text-center font-mono">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
    </GuardedDialog>
  )
}
