// The text and paragraphs of a piece of HTML. Nothing in it is fetched or run.

import { decodeHTMLStrict } from 'entities/decode'
import { Parser } from 'htmlparser2'

/** Parsers slow down with the square of the depth. Unclosed tags in old posts stay far below this. */
export const MOST_DEPTH = 2000

/** With NITF's own: `block`, `bq` and `hl2`. */
const BLOCKS = names(`address article aside block blockquote bq caption center dd div dl dt
  figcaption figure footer h1 h2 h3 h4 h5 h6 header hl2 hr li main nav ol p pre section table td th tr ul`)
const UNSEEN = names('button iframe noscript script select style svg template title')
const VOID = names('area base br col embed hr img input link meta param source track wbr')
/** Writers leave these open, and excerpts cut them off. */
const LEFT_OPEN = names('a b body em font head html i small span strong sub sup tbody thead u')

const MARKUP =
  /<\/(?:p|div|span|li|td|h[1-6]|a|b|i|strong|em|font|blockquote|figure|sup|sub)>|<br ?\/?>|<(?:img|a|p|div|iframe) [\w-]+=|^\s*<p>/i
const OPENING_TAG = /<([a-z][\w:.-]*)(?=(\s+[\w:.@-]+\s*=|\s*\/>)|(\s[^<>]*)?(>)|)/gi
const CLOSING_TAG = /<\/([a-z][\w:.-]*)\s*>/gi

const [LINE_BREAK, PARAGRAPH_BREAK] = ['\u2028', '\u2029']

/** Reads a field that may hold a CMS's markup, but leaves prose that mentions a `<script>` alone. */
export function textOfMixed(text: string): string {
  return MARKUP.test(text) ? htmlToText(text) : decodeEntities(text)
}

export function decodeEntities(text: string): string {
  return decodeHTMLStrict(text)
}

export function htmlToText(html: string): string {
  const hasParagraphs = /<p[\s>]/i.test(html)
  let text = ''
  let [depth, blockDepth, unseenDepth] = [0, 0, 0]
  function cross(name: string, step: 1 | -1): void {
    depth += step
    if (depth > MOST_DEPTH) throw new RangeError('The HTML is nested too deeply')
    if (UNSEEN.has(name)) unseenDepth += step
    if (name === 'br' && step === 1) text += LINE_BREAK
    if (!BLOCKS.has(name)) return
    blockDepth += step
    text += PARAGRAPH_BREAK
  }
  const parser = new Parser(
    {
      onopentagname: (name) => cross(name, 1),
      onclosetag: (name) => cross(name, -1),
      ontext(piece) {
        // WordPress stores paragraphs as blank lines, even beside a <p>.
        const isTyped = !hasParagraphs || blockDepth === 0
        if (unseenDepth === 0) text += isTyped ? piece.replaceAll('\n', '\v') : piece
      },
    },
    { recognizeCDATA: true },
  )
  parser.end(escapeStrayBrackets(html).replace(/\r\n?/g, '\n'))
  return text
    .replace(/\n\n(?![ \t])|\u2029/g, '\v\v')
    .replace(/\u2028\v?/g, '\v')
    .split('\v')
    .map((line) => line.replace(/[ \t\n]+/g, ' ').trim())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
}

export function oneLine(text: string | null | undefined): string {
  return (text ?? '').replace(/\s+/g, ' ').trim()
}

/** A parser takes the `<` of `x<y` or `<tips@example.com>` for a tag, and drops what follows. */
function escapeStrayBrackets(html: string): string {
  const closed = new Set(Array.from(html.matchAll(CLOSING_TAG), ([, name]) => name!.toLowerCase()))
  return html.replace(
    OPENING_TAG,
    (opening, tag: string, attribute?: string, words: string = '', end?: string) => {
      const name = tag.toLowerCase()
      const isKnown = BLOCKS.has(name) || LEFT_OPEN.has(name)
      const mayStayOpen = VOID.has(name) || (isKnown && (!words.trim() || words.includes('=')))
      const isTag = attribute || (end && (closed.has(name) || mayStayOpen))
      return isTag ? opening : `&lt;${tag}`
    },
  )
}

function names(list: string): Set<string> {
  return new Set(list.split(/\s+/))
}
