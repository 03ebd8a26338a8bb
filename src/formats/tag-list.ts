// Tags as people store them: an array, or one cell split by bars, semicolons or commas.

/** Strongest first: a list split by bars or semicolons may have commas inside its tags. */
const SEPARATORS = [/[|｜]/, /[;；]/, /[，、]|(?<!\d),|,(?!\d)/]
const QUOTED = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'/g
/** An array that a script wrote into a cell, as JSON or Python prints it. */
const PRINTED_ARRAY = /^\[\s*(?:["'][^]*["']\s*)?\]$/

export function splitTags(cell: unknown): string[] {
  const tags = Array.isArray(cell) ? cell.map(nameOf) : splitList(nameOf(cell).trim())
  return [...new Set(tags.map((tag) => tag.trim()))].filter((tag) => tag !== '')
}

/** One line that `splitTags` and a CMS's tag box take apart again. */
export function joinTags(tags: readonly string[]): string {
  if (tags.some((tag) => /[;；]/.test(tag))) return tags.join(' | ')
  return tags.join(tags.some((tag) => /[,，、]/.test(tag)) ? '; ' : ', ')
}

function splitList(list: string): string[] {
  if (PRINTED_ARRAY.test(list)) {
    return Array.from(list.matchAll(QUOTED), ([, double, single]) => unescape(double ?? single!))
  }
  const separator = SEPARATORS.find((candidate) => candidate.test(list))
  return list.split(/[\r\n]/).flatMap((line) => (separator ? line.split(separator) : line))
}

function unescape(text: string): string {
  return text.replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, code?: string, character?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : character!,
  )
}

/** A CMS often gives a tag as an object. */
function nameOf(tag: unknown): string {
  if (typeof tag === 'string' || typeof tag === 'number') return String(tag)
  const { name, text } = (tag ?? {}) as { name?: unknown; text?: unknown }
  const label = name ?? text
  return typeof label === 'string' ? label : ''
}
