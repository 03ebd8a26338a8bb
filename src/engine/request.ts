// Refuses what the engine cannot take, before any work is done.

import * as z from 'zod/mini'
import {
  LANGUAGES,
  LIMITS,
  METHODS,
  type Article,
  type InspectOptions,
  type TaggedArticle,
} from './api.ts'
import { KeylensError } from './errors.ts'

const ACCENT = /[\u0300-\u036f]/g

/** What a CMS calls an article's text. */
const TEXT_NAME = /content|body|text|html|markdown|paragraphs|^(?:article|story)$/i
const ABOUT_TEXT = /(?:id|type|url|format|count|length|status)$|context/i
/** Twelve words or thirty Chinese characters, which no label or address has. */
const PROSE = /^\s*(?:\S+\s+){12}|(?:\p{sc=Han}[^\p{sc=Han}]{0,9}){30}/u
const DEEPEST = 6
const READ = ['title', 'lead', 'body', 'keyphrases']

const text = z.nullish(z.string({ error: 'must be a string' }))
const oneOf = <Value extends string>(values: readonly Value[]): z.ZodMiniType<Value | undefined> =>
  z.optional(z.enum(values, { error: `must be one of ${values.join(', ')}` }))
const wholeNumber = { error: 'must be a whole number from 1 up' }
const aProfile = { error: 'must come from learn() or readProfile()' }
const count = z.optional(z.int(wholeNumber).check(z.positive(wholeNumber)))

const request = z.object({
  article: z.object(
    { title: text, lead: text, body: text },
    { error: 'must be an object such as { title, body }' },
  ),
  options: z.object(
    {
      language: oneOf(LANGUAGES),
      method: oneOf(METHODS),
      name: z.optional(z.string({ error: 'must be a string' })),
      top: count,
      runnersUp: count,
      profile: z.optional(z.object({ rules: z.object({}, aProfile) }, aProfile)),
    },
    { error: 'must be an object' },
  ),
})

/** Returns the article's own three fields, so that the caller may go on changing its object. */
export function checkRequest(article: Article, options: InspectOptions): Required<Article> {
  const [issue] = request.safeParse({ article, options }).error?.issues ?? []
  if (issue) throw new KeylensError('invalid-input', `${issue.path.join('.')} ${issue.message}.`)
  const [title, lead, body] = [article.title ?? '', article.lead ?? '', article.body ?? '']
  const unread = body.trim() === '' && unreadField(article)
  if (unread) {
    const message = `article.${unread} looks like the text, but Keylens reads only title, lead and body. Pass it as body, or leave it out.`
    throw new KeylensError('invalid-input', message)
  }
  checkLength('title', title)
  checkLength('article', lead + body)
  return { title, lead, body }
}

export function checkText(body: string, options: InspectOptions): void {
  if (typeof body !== 'string') throw new KeylensError('invalid-input', 'text must be a string.')
  checkRequest({ body }, options)
}

/** Returns the tags that are not blank. */
export function checkTags({ keyphrases }: TaggedArticle): string[] {
  const { success, data } = z.nullish(z.array(z.string())).safeParse(keyphrases)
  if (!success) throw new KeylensError('invalid-input', 'keyphrases must be an array of strings.')
  return data?.filter((tag) => tag.trim() !== '') ?? []
}

/** Tagging the title alone, because the text has another name, would mislead. */
function unreadField(article: Article): string | undefined {
  const others = Object.entries(article).filter(([name]) => !READ.includes(name))
  const named = others.find(
    ([name, value]) => TEXT_NAME.test(name) && !ABOUT_TEXT.test(name) && holds(value, /\p{L}/u),
  )
  return (named ?? others.find(([, value]) => holds(value, PROSE)))?.[0]
}

function holds(value: unknown, pattern: RegExp, depth = 0): boolean {
  if (typeof value === 'string') return pattern.test(value.slice(0, 2000))
  if (typeof value !== 'object' || value === null || depth === DEEPEST) return false
  return Object.values(value).some((inner) => holds(inner, pattern, depth + 1))
}

function checkLength(part: keyof typeof LIMITS, content: string): void {
  const limit = LIMITS[part]
  // Decomposed letters count once, so that a text's Unicode form does not decide.
  const fits = ({ length }: string): boolean => length <= limit
  if (fits(content) || (content.length <= 3 * limit && fits(content.replace(ACCENT, '')))) return
  const message = `The ${part} is longer than ${limit.toLocaleString('en')} characters, the most that Keylens reads. Shorten or split it.`
  throw new KeylensError(`${part}-too-long`, message)
}
