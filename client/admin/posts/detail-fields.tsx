import type { ReactNode } from 'react'
import { topics } from '../../content/blog.ts'
import type { PostFields } from '../../shared/admin/posts.ts'
import { type PostSummary, type TopicName, topicNames } from '../../shared/post.ts'
import { Checkbox, TextArea, TextField } from '../kit/fields.tsx'
import { Card } from '../kit/layout.tsx'

interface FormProps {
  fields: PostFields
  errorIn(field: keyof PostFields): string | undefined
  onChange(changes: Partial<PostFields>): void
}

interface Wiring {
  name: string
  value: string
  error: string | undefined
  onChange(event: { target: { value: string } }): void
}

function wire({ fields, errorIn, onChange }: FormProps, name: Exclude<keyof PostFields, 'topics'>): Wiring {
  return {
    name,
    value: fields[name],
    error: errorIn(name),
    onChange: ({ target }) => onChange({ [name]: target.value }),
  }
}

export function TitleField(form: FormProps): ReactNode {
  return <TextField label="Title" dir="auto" {...wire(form, 'title')} />
}

interface DetailFieldsProps extends FormProps {
  /** What the blank fields will become. */
  filled: PostSummary | undefined
  publishedSlug: string | undefined
}

export function DetailFields({ filled, publishedSlug, ...form }: DetailFieldsProps): ReactNode {
  const { fields, onChange } = form
  const slug = fields.slug.trim().toLowerCase() || (fields.title.trim() && filled?.slug)
  const choose = (topic: TopicName, isOn: boolean): void =>
    onChange({ topics: topicNames.filter((name) => (name === topic ? isOn : fields.topics.includes(name))) })

  return (
    <Card title="Details" description="Whatever you leave blank is filled in.">
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <TextArea
          label="Excerpt"
          rows={3}
          dir="auto"
          placeholder={filled?.excerpt}
          hint="Shown in the index, the feed and search results."
          className="sm:col-span-2"
          {...wire(form, 'excerpt')}
        />
        <TextField
          label="Slug"
          autoCapitalize="none"
          spellCheck={false}
          placeholder={slug}
          hint={
            publishedSlug && publishedSlug !== slug
              ? `/blog/${publishedSlug} will redirect here.`
              : publishedSlug
                ? 'The end of the address.'
                : 'The end of the address. One made from the title follows it until the post is first published.'
          }
          {...wire(form, 'slug')}
        />
        <TextField label="Date" type="date" hint="If blank, the day that it is published." {...wire(form, 'date')} />
        <TextField label="Category" placeholder={filled?.category} {...wire(form, 'category')} />
        <TextField label="Author" placeholder={filled?.author} {...wire(form, 'author')} />
        <fieldset className="sm:col-span-2">
          <legend className="field-label">Topics</legend>
          <div className="grid grid-cols-1 gap-x-4 gap-y-2.5 sm:grid-cols-2">
            {topicNames.map((name) => (
              <Checkbox
                key={name}
                checked={fields.topics.includes(name)}
                onChange={({ target }) => choose(name, target.checked)}
              >
                {topics[name].title}
              </Checkbox>
            ))}
          </div>
        </fieldset>
      </div>
    </Card>
  )
}
