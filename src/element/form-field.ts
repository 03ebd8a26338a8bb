// Changes a page's own form field so that the page's scripts notice.

export type FormField = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement

export function isFormField(field: Element | undefined): field is FormField {
  return field?.matches('input, textarea, select') ?? false
}

/** React replaces the field's own setter, and takes what passes through that for no change. */
export function setValue(field: FormField, value: string): void {
  Reflect.set(Object.getPrototypeOf(field) as object, 'value', value, field)
}

export function announce(field: FormField): void {
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }))
}
