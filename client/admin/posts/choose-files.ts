export const pictureTypes = '.png,.jpg,.jpeg,.webp'

// Safari drops the choice if the input is collected while its dialog is open, so this one is kept.
const input = Object.assign(document.createElement('input'), { type: 'file' })

/** Opens the browser's file dialog. Nothing is called if it is cancelled. */
export function chooseFiles(choice: { accept: string; multiple: boolean }, onChosen: (files: File[]) => void): void {
  Object.assign(input, choice, { value: '' })
  input.onchange = () => input.files?.length && onChosen([...input.files])
  input.click()
}
