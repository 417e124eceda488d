import { type ReactNode, useState } from 'react'
import { useElapsed } from '../../hooks/use-elapsed.ts'
import type { MailPreview } from '../../shared/admin/campaigns.ts'
import { Button } from '../kit/button.tsx'
import { Choices } from '../kit/choices.tsx'
import { Dialog } from '../kit/dialog.tsx'
import { useListTitles } from '../kit/lists.ts'
import { Facts } from './facts.tsx'

interface PreviewDialogProps {
  preview: MailPreview
  lists: string[]
  /** Choices that change the mail. */
  options?: ReactNode
  /** The controls for a test mail. */
  children: ReactNode
  onClose(): void
}

const themes = [
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
]
const views = [
  { value: 'desktop', label: 'Desktop' },
  { value: 'mobile', label: 'Mobile' },
]
/** The dialog opens first, however long the mail takes to lay out. */
const renderDelay = 100

export function PreviewDialog({ preview, lists, options, children, onClose }: PreviewDialogProps): ReactNode {
  const listTitles = useListTitles()
  const [theme, setTheme] = useState('light')
  const [view, setView] = useState('desktop')
  const isReady = useElapsed(renderDelay)
  const html = preview.html_content
    .replace('(prefers-color-scheme: dark)', theme === 'dark' ? 'all' : 'not all')
    .replace('<head>', '<head><base target="_blank">')
  const to = lists.length > 0 ? `Subscribers of ${listTitles(lists)}` : 'No list is selected'

  const footer = (
    <>
      {children}
      <Button onClick={onClose}>Close</Button>
    </>
  )
  return (
    <Dialog size="large" title="Email Preview" footer={footer} onClose={onClose}>
      <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
        <Facts facts={{ From: preview.from, To: to, Subject: preview.subject }} />
        <div className="flex flex-wrap gap-x-4 gap-y-2">
          <Choices label="Theme" choices={themes} value={theme} onChange={setTheme} />
          <Choices label="View" choices={views} value={view} onChange={setView} />
        </div>
      </div>
      {options}
      <div className={`mx-auto mt-4 ${view === 'mobile' ? 'h-150 max-w-93.75' : 'h-200 max-w-200'}`}>
        {isReady && (
          // No scripts, forms or origin. A link opens in a tab of its own.
          <iframe
            key={theme}
            title="Email preview"
            sandbox="allow-popups allow-popups-to-escape-sandbox"
            srcDoc={html}
            className="size-full rounded-lg ring ring-line"
          />
        )}
      </div>
    </Dialog>
  )
}
