import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { DeadEnd } from '../../components/dead-end.tsx'
import { Metadata } from '../../components/metadata.tsx'
import { archivePath } from '../../shared/archive.ts'

const notFound = { title: 'Briefing not found', text: 'Nothing is published at this address.' }

export function BriefingNotFound(): ReactNode {
  return (
    <DeadEnd {...notFound}>
      <Metadata title={notFound.title} description={notFound.text} />
      <Link to={archivePath} className="button button-primary">
        All Briefings
      </Link>
    </DeadEnd>
  )
}
