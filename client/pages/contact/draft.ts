import { recall, remember, storageKeys } from '../../storage.ts'

const draftFields = ['name', 'email', 'service', 'message']

/** Consent is left out: it is given anew each time. */
export function keepDraft(form: HTMLFormElement): void {
  const typed = [...new FormData(form)].filter(([name]) => draftFields.includes(name))
  remember(storageKeys.contactDraft, String(new URLSearchParams(typed.map(([name, value]) => [name, String(value)]))))
}

/** Fills only empty fields, since someone may have typed before the script arrived. */
export function restoreDraft(form: HTMLFormElement | null): void {
  for (const [name, value] of new URLSearchParams(recall(storageKeys.contactDraft) ?? '')) {
    const field = form?.querySelector<HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>(`[name=${name}]`)
    if (field) field.value ||= value
  }
}

export function forgetDraft(): void {
  remember(storageKeys.contactDraft, '')
}
