import { useMutation } from '@tanstack/react-query'
import { useEffect, useRef, useState } from 'react'
import type { UploadResult } from '../../shared/admin/briefings.ts'
import type { OpenedDraft } from '../../shared/admin/drafts.ts'
import type { SportsWarning } from '../../shared/briefing.ts'
import { limits, megabyte } from '../../shared/limits.ts'
import { errorText, send } from '../kit/api.ts'
import { failure, type Outcome } from '../sending/outcome-notice.tsx'
import { draftOfUpload } from './calls.ts'

export interface Uploading {
  isBusy: boolean
  /** With the draft that it speaks of, if the file made one. */
  outcome: (Outcome & { draftId?: number }) | null
  warning: SportsWarning | null
  choose(file: File): void
  cancel(): void
  override(): void
}

interface UploadEvents {
  /** The last document must not stay ready to send while the admin thinks that it was replaced. */
  onStart(): void
  onDraft(draft: OpenedDraft): void
}

export function useUpload({ onStart, onDraft }: UploadEvents): Uploading {
  const [file, setFile] = useState<File | null>(null)
  const [warning, setWarning] = useState<SportsWarning | null>(null)
  const [outcome, setOutcome] = useState<Uploading['outcome']>(null)
  // The lists that are ticked while a file is being read must reach its draft.
  const latestOnDraft = useRef(onDraft)
  useEffect(() => {
    latestOnDraft.current = onDraft
  })

  const upload = useMutation({
    async mutationFn({ file, force }: { file: File; force: boolean }) {
      const form = new FormData()
      form.set('file', file)
      if (force) form.set('force_upload', 'true')
      const { data, nba_warning } = await send<UploadResult>('POST', '/cti/upload', form)
      return { nba_warning, draft: nba_warning.detected ? null : await draftOfUpload(data.upload_id) }
    },
    onError: (error) => fail(errorText(error, 'Failed to parse document', 'Upload failed. Please try again.')),
  })

  function fail(text: string): void {
    setFile(null)
    setWarning(null)
    setOutcome(failure(text))
  }

  function start(file: File, force: boolean): void {
    setFile(file)
    setWarning(null)
    setOutcome(null)
    const text = force ? 'CTI document uploaded with NBA content override!' : 'CTI document parsed successfully!'
    // Given here, it is not called once the admin has left the tab. The draft then waits in the list.
    upload.mutate(
      { file, force },
      {
        onSuccess({ nba_warning, draft }) {
          if (!draft) return setWarning(nba_warning)
          setOutcome({ tone: 'success', text, draftId: draft.id })
          latestOnDraft.current(draft)
        },
      },
    )
  }

  return {
    isBusy: upload.isPending,
    outcome,
    warning,
    choose(file) {
      onStart()
      if (!/\.docx?$/i.test(file.name)) fail('Please upload a Word document (.docx or .doc)')
      else if (file.size > limits.wordFileBytes)
        fail(`The file is larger than the limit of ${limits.wordFileBytes / megabyte} MB.`)
      else start(file, false)
    },
    cancel: () => fail('Upload cancelled due to NBA content detection'),
    override: () => (file ? start(file, true) : fail('No file selected for force upload.')),
  }
}
