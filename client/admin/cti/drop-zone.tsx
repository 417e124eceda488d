import { FileText, LoaderCircle, Upload } from 'lucide-react'
import { type DragEvent, type ReactNode, useState } from 'react'
import { limits, megabyte } from '../../shared/limits.ts'

interface DropZoneProps {
  name: string | undefined
  isBusy: boolean
  onFile(file: File): void
}

export function DropZone({ name, isBusy, onFile }: DropZoneProps): ReactNode {
  const [isOver, setOver] = useState(false)
  function take(files: FileList | null): void {
    if (files?.[0] && !isBusy) onFile(files[0])
  }
  function drag(event: DragEvent): void {
    // Otherwise the browser would leave the page to open the file.
    event.preventDefault()
    setOver(event.type === 'dragover')
    if (event.type === 'drop') take(event.dataTransfer.files)
  }

  const Icon = isBusy ? LoaderCircle : name ? FileText : Upload
  return (
    <label
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
      className={`relative flex cursor-pointer items-center gap-3 rounded-lg border border-dashed px-4 outline-offset-2 outline-accent transition-colors hover:bg-raised has-focus-visible:outline-2 ${name ? 'py-3' : 'flex-col py-12 text-center'} ${isOver ? 'border-accent bg-accent/10' : 'border-muted/45'}`}
    >
      <input
        type="file"
        accept=".docx,.doc"
        className="sr-only"
        onChange={({ target }) => {
          take(target.files)
          // So that a corrected file of the same name can be chosen next.
          target.value = ''
        }}
      />
      <Icon size={24} className={`text-accent ${isBusy ? 'motion-safe:animate-spin' : ''}`} />
      <span className="min-w-0">
        <span aria-live="polite" className="block font-medium wrap-anywhere">
          {isBusy ? 'Reading the document...' : (name ?? 'Drop a Word document here, or choose a file')}
        </span>
        <span className="text-xs text-muted">
          {name
            ? 'Drop or choose a file to start another draft'
            : `.docx or .doc, up to ${limits.wordFileBytes / megabyte} MB`}
        </span>
      </span>
    </label>
  )
}
