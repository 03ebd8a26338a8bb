// Tags as people store them: an array, or one cell split by bars, semicolons or commas.

/** Strongest first: a list split by bars or semicolons may have commas inside its tags. */
const SEPARATORS = [/[|｜]/, /[;；]/, /[，、]|(?<!\d),|,(?!\d)/]
const QUOTED_TAG = /(?<=^|[,;|\n]) *"((?:[^"]|"")*)" *(?=[,;|\r\n]|$)/
const STRING_LITERAL = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'/g
/** An array that a script wrote into a cell, as JSON or Python prints it. */
const PRINTED_ARRAY = /^\[\s*(?:["'][^]*["']\s*)?\]$/

export function splitTags(cell: unknown): string[] {
  const tags = Array.isArray(cell) ? cell.map(nameOf) : splitList(nameOf(cell).trim())
  return [...new Set(tags.map((tag) => tag.trim()))].filter((tag) => tag !== '')
}

/** A comma list that `splitTags` takes apart again. A tag that would not survive it is quoted. */
export function joinTags(tags: readonly string[]): string {
  const needsQuotes = (tag: string): boolean =>
    /^["[]|[\r\n]/.test(tag) || SEPARATORS.some((separator) => separator.test(tag))
  return tags.map((tag) => (needsQuotes(tag) ? `"${tag.replaceAll('"', '""')}"` : tag)).join(', ')
}

function splitList(list: string): string[] {
  if (PRINTED_ARRAY.test(list)) {
    const items = list.matchAll(STRING_LITERAL)
    return Array.from(items, ([, double, single]) => unescape(double ?? single!))
  }
  const parts = list.split(QUOTED_TAG)
  const isQuoted = (i: number): boolean => i % 2 === 1
  const unquoted = parts.filter((_, i) => !isQuoted(i)).join(' ')
  const separator = SEPARATORS.find((candidate) => candidate.test(unquoted))
  return parts.flatMap((part, i) => {
    if (isQuoted(i)) return part.replaceAll('""', '"')
    return part.split(/[\r\n]/).flatMap((line) => (separator ? line.split(separator) : line))
  })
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
