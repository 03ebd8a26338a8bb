// Tags as people store them: an array, or one cell split by lines, tabs, bars, semicolons or commas.

/** Strongest first: a list split by bars or semicolons may have commas inside its tags. */
const SEPARATORS = [/[|｜]/, /[;；]/, /[，、]|(?<!\d),|,(?!\d)/]
const BREAK = /[\t\r\n]/
/** A separator that ends a line separates nothing. */
const CLOSING_SEPARATOR = /[|｜;；] ?(?=[\t\r\n]|$)/g
/** #a #b, or Weibo's #a# #b#. */
const HASHTAGS = /^\s*#[^\s#]+(?:(?:#\s*|\s+)#[^\s#]+)+#?\s*$/
const QUOTED_TAG = /(?<=^|[,;|\t\n]) *"((?:[^"]|"")*)" *(?=[,;|\t\r\n]|$)/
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
    [/^["[]/, BREAK, HASHTAGS, ...SEPARATORS].some((pattern) => pattern.test(tag))
  return tags.map((tag) => (needsQuotes(tag) ? `"${tag.replaceAll('"', '""')}"` : tag)).join(', ')
}

function splitList(list: string): string[] {
  if (PRINTED_ARRAY.test(list)) {
    const items = list.matchAll(STRING_LITERAL)
    return Array.from(items, ([, double, single]) => unescape(double ?? single!))
  }
  const parts = list.split(QUOTED_TAG)
  const isQuoted = (i: number): boolean => i % 2 === 1
  const unquoted = parts.filter((_, i) => !isQuoted(i)).join('"')
  const inner = unquoted.replace(CLOSING_SEPARATOR, '')
  const separator = SEPARATORS.find((candidate) => candidate.test(inner))
  return parts.flatMap((part, i) => {
    if (isQuoted(i)) return part.replaceAll('""', '"')
    const lines = part.replace(CLOSING_SEPARATOR, '').split(BREAK)
    return lines
      .flatMap((line) => (separator ? line.split(separator) : line))
      .flatMap(splitHashtags)
  })
}

function splitHashtags(text: string): string[] {
  return HASHTAGS.test(text) ? text.replaceAll('_', ' ').split('#') : [text]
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
