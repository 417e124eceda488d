import { type ReactNode, useEffect, useState } from 'react'

/** A mail at its full height, since a frame that scrolls inside a page is hard to read on a phone. */
export function WholeMail({ html }: { html: string }): ReactNode {
  const [mail, setMail] = useState<Document | null>(null)
  const [height, setHeight] = useState<number>()
  useEffect(() => {
    if (!mail) return
    const observer = new ResizeObserver(() => setHeight(mail.documentElement.offsetHeight))
    observer.observe(mail.documentElement)
    return () => observer.disconnect()
  }, [mail])

  return (
    // No scripts or forms. A link opens in a tab of its own.
    <iframe
      title="Email preview"
      sandbox="allow-same-origin allow-popups allow-popups-to-escape-sandbox"
      srcDoc={html.replace('<head>', '<head><base target="_blank">')}
      onLoad={({ currentTarget }) => setMail(currentTarget.contentDocument)}
      className="block min-h-64 w-full"
      style={{ height }}
    />
  )
}
