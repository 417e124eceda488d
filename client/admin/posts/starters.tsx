import { useMutation } from '@tanstack/react-query'
import { FileCode, FileText, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { useNavigate } from 'react-router'
import type { ImportedPost } from '../../shared/admin/posts.ts'
import { errorText } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { Notice } from '../kit/notice.tsx'
import { upload } from './calls.ts'
import { chooseFiles, pictureTypes } from './choose-files.ts'
import { keepWork, newName } from './unsaved.ts'

const kinds = [
  { label: 'From Word', icon: FileText, accept: '.docx,.doc', multiple: false },
  { label: 'From Markdown', icon: FileCode, accept: `.md,.markdown,.txt,${pictureTypes}`, multiple: true },
]

/** The three ways to start a post, and what went wrong with the last file. */
export function useStarters(): { buttons: ReactNode; failure: ReactNode } {
  const navigate = useNavigate()
  const importing = useMutation({
    mutationFn: ({ files }: { label: string; files: File[] }) => upload<ImportedPost>('import', files),
  })

  function start(imported?: ImportedPost): void {
    const name = newName()
    if (imported) keepWork(name, { ...imported, revision: 0 })
    void navigate(`?open=${name}`)
  }

  const buttons = (
    <>
      {kinds.map(({ label, icon, ...choice }) => (
        <Button
          key={label}
          icon={icon}
          busy={importing.isPending && importing.variables.label === label}
          onClick={() => chooseFiles(choice, (files) => importing.mutate({ label, files }, { onSuccess: start }))}
        >
          {label}
        </Button>
      ))}
      <Button variant="primary" icon={Plus} onClick={() => start()}>
        New Post
      </Button>
    </>
  )
  return { buttons, failure: importing.error && <Notice tone="danger">{errorText(importing.error)}</Notice> }
}
