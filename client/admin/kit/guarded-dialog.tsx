import { type ReactNode, useState } from 'react'
import { useAskBeforeUnload } from './ask-before-unload.ts'
import { Button } from './button.tsx'
import { Dialog, type DialogProps } from './dialog.tsx'

interface GuardedDialogProps extends DialogProps {
  /** What closing would lose, as a sentence. Without one it is a plain dialog. */
  loss: string | undefined
}

/** A dialog that shows something only once, and so asks before Escape, Back or a reload takes it away. */
export function GuardedDialog({ loss, onClose, ...dialog }: GuardedDialogProps): ReactNode {
  const [isAsking, setAsking] = useState(false)
  useAskBeforeUnload(Boolean(loss))

  const stay = (): void => setAsking(false)
  const answers = (
    <>
      <Button autoFocus onClick={stay}>
        Keep Open
      </Button>
      <Button variant="danger" onClick={onClose}>
        Close Anyway
      </Button>
    </>
  )
  return (
    <>
      <Dialog {...dialog} onClose={loss ? () => setAsking(true) : onClose} />
      {isAsking && (
        <Dialog
          role="alertdialog"
          size="small"
          title="Close this?"
          description={loss}
          footer={answers}
          onClose={stay}
        />
      )}
    </>
  )
}
