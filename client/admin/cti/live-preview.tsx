import { type ReactNode, useEffect, useState } from 'react'
import { Button } from '../kit/button.tsx'
import { replaceBody } from '../kit/live-frame.ts'
import { EmptyState } from '../kit/states.tsx'
import { PatchFirstSwitch } from './patch-first-switch.tsx'
import type { Editing } from './use-draft.ts'

const emptyPage = '<!doctype html><html lang="en"><title>Mail preview</title><base target="_blank"></html>'

/** The mail as of the last save. On a narrow screen it stays folded, or it would stand between the text and Send. */
export function LivePreview({ editing }: { editing: Editing }): ReactNode {
  const { draft, state } = editing
  const [isUnfolded, setUnfolded] = useState(false)
  const isBehind = state === 'failed' || state === 'overtaken'
  return (
    <section aria-label="Live preview" className="panel overflow-clip xl:sticky xl:top-18">
      <div className="flex min-h-11 items-center justify-between gap-3 pr-2 pl-4 xl:pr-4">
        <h2 className="mr-auto font-semibold">Live preview</h2>
        {isBehind && <p className="text-xs text-warning">Without your unsaved changes</p>}
        <Button
          variant="plain"
          className="xl:hidden"
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          {isUnfolded ? 'Hide' : 'Show'}
        </Button>
      </div>
      <PatchFirstSwitch editing={editing} className="px-4 pb-3" />
      <div
        className={`${draft.patch_first ? 'h-[calc(100dvh-11rem)]' : 'h-[calc(100dvh-9rem)]'} border-t ${isUnfolded ? '' : 'max-xl:hidden'}`}
      >
        {draft.preview ? (
          <MailFrame html={draft.preview.html_content} />
        ) : (
          <EmptyState title="Nothing to show yet">{draft.fault}</EmptyState>
        )}
      </div>
    </section>
  )
}

export function MailFrame({ html }: { html: string }): ReactNode {
  const [frame, setFrame] = useState<Document | null>(null)
  useEffect(() => {
    if (!frame) return
    const mail = new DOMParser().parseFromString(html, 'text/html')
    if (!frame.querySelector('style')) frame.head.append(...mail.querySelectorAll('style'))
    for (const { name, value } of mail.body.attributes) frame.body.setAttribute(name, value)
    replaceBody(frame, [...mail.body.childNodes], 'h1, h2, h3, h4, p, li, th, td:not(:has(table, p))')
  }, [frame, html])

  return (
    // No scripts or forms. A link opens in a tab of its own.
    <iframe
      title="Mail preview"
      sandbox="allow-same-origin allow-popups allow-popups-to-escape-sandbox"
      srcDoc={emptyPage}
      onLoad={({ currentTarget }) => setFrame(currentTarget.contentDocument)}
      className="size-full"
    />
  )
}
