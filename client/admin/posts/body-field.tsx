import { useMutation } from '@tanstack/react-query'
import { ImagePlus, LoaderCircle } from 'lucide-react'
import { type ReactNode, type SyntheticEvent, useRef } from 'react'
import { errorText } from '../kit/api.ts'
import { IconButton } from '../kit/button.tsx'
import { TextArea } from '../kit/fields.tsx'
import { upload } from './calls.ts'
import { chooseFiles, pictureTypes } from './choose-files.ts'
import { applyFormat, type Format, formats } from './formats.ts'

interface BodyFieldProps {
  value: string
  error: string | undefined
  onChange(body: string): void
}

export function BodyField({ value, error, onChange }: BodyFieldProps): ReactNode {
  const area = useRef<HTMLTextAreaElement>(null)
  const apply = (format: Format): void => {
    if (area.current) applyFormat(area.current, format)
  }
  const adding = useMutation({
    async mutationFn(files: File[]) {
      for (const file of files) {
        const { path } = await upload<{ path: string }>('pictures', [file])
        // After the line that the caret is in, so that it never lands inside the last picture or a word.
        const end = `${area.current?.value}\n`.indexOf('\n', area.current?.selectionEnd)
        area.current?.setSelectionRange(end, end)
        apply({ before: '![', after: `](${path})`, sample: file.name.replace(/\.\w+$|[[\]\\]/g, ''), shape: 'block' })
      }
    },
  })
  function takePictures(event: SyntheticEvent, { files, types }: DataTransfer): void {
    // Text copied from Word comes with a picture of itself.
    if (files.length === 0 || types.includes('text/plain')) return
    event.preventDefault()
    adding.mutate([...files])
  }

  return (
    <div className="relative">
      <fieldset aria-label="Formatting" className="flex min-w-0 flex-wrap sm:absolute sm:-top-2 sm:right-0">
        {formats.map((format) => (
          <IconButton
            key={format.label}
            icon={format.icon}
            label={format.label}
            className="max-sm:w-8"
            onClick={() => apply(format)}
          />
        ))}
        <IconButton
          icon={adding.isPending ? LoaderCircle : ImagePlus}
          label="Picture"
          className={`max-sm:w-8 ${adding.isPending ? 'motion-safe:*:animate-spin' : ''}`}
          onClick={() => chooseFiles({ accept: pictureTypes, multiple: true }, adding.mutate)}
        />
      </fieldset>
      <TextArea
        ref={area}
        label="Text"
        name="body"
        rows={22}
        hint="Markdown. HTML is shown as text. Paste or drop a PNG, JPEG or WebP to add it."
        error={adding.error ? errorText(adding.error) : error}
        className="[&_textarea]:py-3 [&_textarea]:font-mono [&_textarea]:leading-relaxed"
        value={value}
        onChange={({ target }) => {
          if (adding.error) adding.reset()
          onChange(target.value)
        }}
        onPaste={(event) => takePictures(event, event.clipboardData)}
        onDrop={(event) => takePictures(event, event.dataTransfer)}
      />
    </div>
  )
}
