import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { limits, megabyte } from '../../shared/limits.ts'
import { errorText } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { TextField } from '../kit/fields.tsx'
import { GuardedDialog } from '../kit/guarded-dialog.tsx'
import { Notice } from '../kit/notice.tsx'
import { uploadList, useRefresh } from './calls.ts'
import { ImportResult } from './import-result.tsx'
import { ListBoxes } from './list-boxes.tsx'

const sizeLimit = `${limits.subscriberFileBytes / megabyte} MB`
const cutOff = 'The import got no answer, or the file has changed. Choose it again: repeating an import is safe.'
const losses = {
  running: 'The import carries on, but you will not see its report.',
  finished: 'The import is done, but its report is not shown again.',
}

export function ImportDialog({ onClose }: { onClose(): void }): ReactNode {
  const [file, setFile] = useState<File>()
  const [lists, setLists] = useState<string[]>([])
  const refresh = useRefresh()
  const preview = useMutation({ mutationFn: (chosen: File) => uploadList(chosen, lists, true) })
  const importing = useMutation({ mutationFn: (chosen: File) => uploadList(chosen, lists, false), onSettled: refresh })

  const isTooLarge = file !== undefined && file.size > limits.subscriberFileBytes
  const report = importing.data ?? preview.data
  const error = importing.error ?? preview.error
  const next = preview.data ? importing : preview

  function startOver(): void {
    preview.reset()
    importing.reset()
  }

  // One button for all three steps, so that it keeps the keyboard's focus.
  const footer = (
    <>
      {!importing.data && !importing.isPending && (
        <Button onClick={preview.data ? startOver : onClose}>{preview.data ? 'Back' : 'Cancel'}</Button>
      )}
      <Button
        variant="primary"
        disabled={!file || isTooLarge}
        busy={next.isPending}
        onClick={() => (importing.data ? onClose() : file && next.mutate(file))}
      >
        {importing.data ? 'Done' : preview.data ? 'Import Now' : 'Preview'}
      </Button>
    </>
  )
  return (
    <GuardedDialog
      loss={importing.isPending ? losses.running : importing.data && losses.finished}
      title="Import subscribers"
      description="Nobody is mailed, and nobody who left, bounced or was erased comes back."
      footer={footer}
      onClose={onClose}
    >
      <div className="grid grid-cols-1 gap-4">
        {error && <Notice tone="danger">{errorText(error, undefined, cutOff)}</Notice>}
        {report && <ImportResult report={report} />}
        {/* Hidden and not removed, since a file field cannot be filled in again. */}
        <fieldset hidden={Boolean(report)} disabled={preview.isPending} className="grid min-w-0 gap-5">
          <TextField
            type="file"
            accept=".csv,.tsv,.txt"
            label="CSV file"
            hint="A list of addresses, or an export from Mailchimp, Substack, Ghost, beehiiv, Buttondown, listmonk or Cipher."
            error={isTooLarge ? `The file is over the limit of ${sizeLimit}.` : undefined}
            className="**:file:mr-3 **:file:font-medium **:file:text-text"
            onChange={(event) => {
              setFile(event.target.files?.[0])
              startOver()
            }}
          />
          <div>
            <ListBoxes legend="Lists to join" lists={lists} onChange={setLists} />
            <p className="mt-2.5 text-xs text-muted">
              With none ticked, people join the lists that the file names, or General.
            </p>
          </div>
        </fieldset>
      </div>
    </GuardedDialog>
  )
}
