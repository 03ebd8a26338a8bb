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

function checkLength(part: keyof typeof LIMITS, content: string): void {
  const limit = LIMITS[part]
  // Decomposed letters count once, so that a text's Unicode form does not decide.
  const fits = ({ length }: string): boolean => length <= limit
  if (fits(content) || (content.length <= 3 * limit && fits(content.replace(ACCENT, '')))) return
  const message = `The ${part} is longer than ${limit.toLocaleString('en')} characters, the most that Keylens reads. Shorten or split it.`
  throw new KeylensError(`${part}-too-long`, message)
}
