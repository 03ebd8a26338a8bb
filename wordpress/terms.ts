// The site's tags, between their names and their ids.

import type { ChosenTag, VocabularyTag } from '../src/element/api.ts'

const names = new Map<number, string>()

/** The most used comes last, so that its spelling wins over its rivals'. */
export async function loadVocabulary(): Promise<VocabularyTag[]> {
  const terms = await wp.apiFetch<WordPressTerm[]>({ path: '/keylens/v1/tags' })
  return terms.map((term) => ({ tag: remember(term), id: String(term.id) })).reverse()
}

/** Leaves out a term that no longer exists. */
export async function namesOf(ids: readonly number[]): Promise<Map<number, string>> {
  const include = ids.filter((id) => !names.has(id))
  if (include.length > 0) {
    const query = { include, per_page: -1, context: 'view' }
    const terms = await wp.data
      .resolveSelect('core')
      .getEntityRecords('taxonomy', 'post_tag', query)
    terms?.forEach(remember)
  }
  return new Map(ids.filter((id) => names.has(id)).map((id) => [id, names.get(id)!]))
}

/** Creates a term only where the site has none for the tag. */
export async function termFor({ text, id }: ChosenTag): Promise<number> {
  const named = [...names].find(([, name]) => name === text)?.[0]
  if (named !== undefined) return named
  if (names.has(Number(id))) return Number(id)
  try {
    // WordPress strips what looks like markup from a name, unless it comes escaped.
    const name = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
    const term = await wp.apiFetch<WordPressTerm>({
      path: '/wp/v2/tags',
      method: 'POST',
      data: { name },
    })
    remember(term)
    return term.id
  } catch (error) {
    const { code, data } = error as { code?: string; data: { term_id: number } }
    if (code !== 'term_exists') throw error
    return data.term_id
  }
}

function remember({ id, name }: WordPressTerm): string {
  names.set(id, wp.htmlEntities.decodeEntities(name))
  return names.get(id)!
}
