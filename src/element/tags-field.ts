// Reads and writes a page's own tags field: a text box that holds a list, or a multiple select.

import { sameTag } from '../app/draft/draft.ts'
import type { ListedTag } from '../engine/api.ts'
import { joinTags, splitTags } from '../formats/tag-list.ts'
import type { ChosenTag } from './api.ts'
import { announce, setValue, type FormField } from './form-field.ts'

export function isTagsField(field: Element | undefined): field is FormField {
  return field?.matches('input, textarea, select[multiple]') ?? false
}

/** An option whose value is a listed tag's id is that tag, whatever its label. */
export function readTags(field: FormField, vocabulary: readonly ListedTag[] = []): string[] {
  if (!(field instanceof HTMLSelectElement)) return splitTags(field.value)
  const nameOf = ({ value, text }: HTMLOptionElement): string =>
    vocabulary.find(({ id }) => id === value)?.tag ?? text
  return splitTags(Array.from(field.selectedOptions, nameOf))
}

export function writeTags(field: FormField, tags: readonly ChosenTag[], language?: string): void {
  if (field instanceof HTMLSelectElement) select(field, tags, language)
  else {
    const texts = tags.map(({ text }) => text)
    setValue(field, listLike(field.value, texts))
  }
  announce(field)
}

/** Writes the tags as `model` is written, unless they would then read back as other tags. */
export function listLike(model: string, tags: readonly string[]): string {
  if (/^\s*\[\s*(?:"[^]*"\s*)?\]\s*$/.test(model)) return JSON.stringify(tags)
  const [first = '', second] = splitTags(model)
  const rest = model.slice(model.indexOf(first) + first.length)
  const separator = second && rest.slice(0, rest.indexOf(second))
  const list = separator && tags.join(separator)
  return list && splitTags(list).join('\n') === tags.join('\n') ? list : joinTags(tags)
}

function select(field: HTMLSelectElement, tags: readonly ChosenTag[], language?: string): void {
  const options = [...field.options]
  const chosen = tags.map(
    ({ text, id }) =>
      options.find((option) => option.selected && option.text === text) ??
      options.find(({ value }) => value === id) ??
      options.find((option) => sameTag(option.text, text, language)) ??
      field.appendChild(new Option(text, id ?? text)),
  )
  for (const option of field.options) option.selected = chosen.includes(option)
}
