import type { ReactElement } from 'react'
import { indicatorFileLabels, indicatorFiles } from '../../../../client/shared/indicators.ts'
import { plural } from '../../../../client/shared/plural.ts'
import { lightPalette as light } from '../../../../client/shared/theme.ts'
import { Layout } from './frame.tsx'
import { sans } from './styles.ts'

export interface Downloads {
  /** Null in the preview of a briefing that has no page yet. */
  pageUrl: string | null
}

const box = { padding: '16px 18px 8px', background: light.raised, borderRadius: 8, fontFamily: sans, fontSize: 15 }
const link = { display: 'inline-block', padding: '8px 0', marginRight: 20, color: light.accent, fontWeight: 700 }

/** The page that a rendered mail's download links belong to. An author's quotes are escaped, so no text can pass for it. */
export function linkedPageIn(html: string): string | undefined {
  return / data-downloads="([^"]+)"/.exec(html)?.[1]
}

export function DownloadLinks({ pageUrl, count }: Downloads & { count: number }): ReactElement {
  const links = [
    ...indicatorFiles.map((file) => ({ label: indicatorFileLabels[file], ending: `/${file}` })),
    { label: 'Copy online', ending: '#indicators' },
  ]
  return (
    <Layout style={{ margin: '28px 0 20px', color: light.text }}>
      <tr>
        <td className="tint" style={box} data-downloads={pageUrl}>
          <p style={{ margin: 0, lineHeight: '22px' }}>
            <b>For your tools:</b> {plural(count, 'indicator')} from this briefing, ready to import.
          </p>
          {links.map(({ label, ending }) => (
            <span key={ending}>
              <a
                href={pageUrl ? pageUrl + ending : undefined}
                data-text={pageUrl ? 'action' : undefined}
                style={{ ...link, textDecoration: 'underline' }}
              >
                {label}
              </a>{' '}
            </span>
          ))}
        </td>
      </tr>
    </Layout>
  )
}
