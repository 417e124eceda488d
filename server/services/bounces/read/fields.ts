export interface Field {
  /** In lower case. */
  name: string
  value: string
}

/** The `Name: value` lines of a text, in blocks as blank lines part them. Some servers fold a value with no indent. */
export function fieldBlocks(text: string): Field[][] {
  return text.split(/\n[ \t]*\n/).map((block) => {
    const fields: Field[] = []
    for (const line of block.split('\n')) {
      const [, name, value = ''] = /^([a-z][\w-]*) ?:(?!\/\/)(.*)/i.exec(line) ?? []
      const previous = fields.at(-1)
      if (name) fields.push({ name: name.toLowerCase(), value: value.trim() })
      else if (previous && !line.startsWith('--')) previous.value += ` ${line.trim()}`
    }
    return fields
  })
}

export function fieldValue(fields: Field[], name: string): string | undefined {
  return fields.find((field) => field.name === name)?.value.trim()
}
