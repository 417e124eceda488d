import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import type { UploadedBriefing, UploadResult } from '../../shared/admin/briefings.ts'
import type { SportsWarning } from '../../shared/briefing.ts'
import { limits, megabyte } from '../../shared/limits.ts'
import { errorText, send } from '../kit/api.ts'
import { Card } from '../kit/layout.tsx'
import { failure, type Outcome, OutcomeNotice } from '../sending/outcome-notice.tsx'
import { DropZone } from './drop-zone.tsx'
import { SportsDialog } from './sports-dialog.tsx'

interface UploadProps {
  /** Of the document that is open. */
  name: string | undefined
  /** The last document must not stay ready to send while the admin thinks that it was replaced. */
  onStart(): void
  onParsed(name: string, briefing: UploadedBriefing): void
  children: ReactNode
}

export function Upload({ name, onStart, onParsed, children }: UploadProps): ReactNode {
  const [file, setFile] = useState<File | null>(null)
  const [warning, setWarning] = useState<SportsWarning | null>(null)
  const [outcome, setOutcome] = useState<Outcome | null>(null)

  const upload = useMutation({
    mutationFn({ file, force }: { file: File; force: boolean }) {
      const form = new FormData()
      form.set('file', file)
      if (force) form.set('force_upload', 'true')
      return send<UploadResult>('POST', '/cti/upload', form)
    },
    onSuccess({ data, nba_warning }, { file, force }) {
      if (nba_warning.detected) return setWarning(nba_warning)
      const text = force ? 'CTI document uploaded with NBA content override!' : 'CTI document parsed successfully!'
      setOutcome({ tone: 'success', text })
      onParsed(file.name, data)
    },
    onError: (error) => fail(errorText(error, 'Failed to parse document', 'Upload failed. Please try again.')),
  })

  function fail(text: string): void {
    setFile(null)
    setWarning(null)
    setOutcome(failure(text))
  }

  function choose(file: File): void {
    onStart()
    if (!/\.docx?$/i.test(file.name)) fail('Please upload a Word document (.docx or .doc)')
    else if (file.size > limits.wordFileBytes)
      fail(`The file is larger than the limit of ${limits.wordFileBytes / megabyte} MB.`)
    else start(file, false)
  }

  function start(file: File, force: boolean): void {
    setFile(file)
    setWarning(null)
    setOutcome(null)
    upload.mutate({ file, force })
  }

  return (
    <Card title="Document">
      <div className="grid grid-cols-1 gap-4">
        <DropZone name={name} isBusy={upload.isPending} onFile={choose} />
        <OutcomeNotice outcome={name && outcome?.tone === 'danger' ? null : outcome} />
        {children}
      </div>
      {warning && (
        <SportsDialog
          warning={warning}
          onCancel={() => fail('Upload cancelled due to NBA content detection')}
          onOverride={() => (file ? start(file, true) : fail('No file selected for force upload.'))}
        />
      )}
    </Card>
  )
}
