// Keeps a panel and the post in step: the text and the terms go in, and the editor's choices come back.

import type { ChosenTag, KeylensTagsElement } from '../src/element/api.ts'
import { namesOf, termFor } from './terms.ts'

/** Turning blocks into HTML is too slow to do at every keystroke of a long post. */
const READ_EVERY_MS = 200
const SAVING_LOCK = 'keylens'

/** Returns a way to read the post at once, for a panel that has just been shown. */
export function followPost(panel: KeylensTagsElement): () => void {
  const post = wp.data.select('core/editor')
  const editor = wp.data.dispatch('core/editor')
  const termIds = (): number[] => post.getEditedPostAttribute('tags') ?? []
  /** The post's terms that the panel knows of, and so may remove. */
  let shown = new Map<number, string>()
  let lastShown: number[] | undefined
  let changes = Promise.resolve()
  let waiting = 0
  let timer: ReturnType<typeof setTimeout> | undefined

  function read(): void {
    timer = undefined
    if (!panel.isConnected) return
    panel.article = {
      title: post.getEditedPostAttribute('title'),
      lead: post.getEditedPostAttribute('excerpt'),
      body: post.getEditedPostContent(),
    }
    // A post type without custom fields has nowhere to keep a section.
    const meta = post.getEditedPostAttribute('meta')
    if (meta) panel.section = meta.keylens_section || undefined
    if (termIds().join() !== lastShown?.join()) showTerms().catch(report)
  }

  async function showTerms(): Promise<void> {
    const ids = (lastShown = termIds())
    const terms = await namesOf(ids)
    if (waiting > 0 || ids !== lastShown) return
    shown = terms
    panel.tags = [...terms.values()]
  }

  async function assign(tags: ChosenTag[]): Promise<void> {
    const chosen = new Map<number, string>()
    for (const tag of tags) {
      const own = [...shown].find(([, name]) => name === tag.text)?.[0]
      chosen.set(own ?? (await termFor(tag)), tag.text)
    }
    const unseen = termIds().filter((id) => !shown.has(id) && !chosen.has(id))
    shown = chosen
    editor.editPost({ tags: [...unseen, ...chosen.keys()] })
  }

  // A new term takes a request to make, and a post saved meanwhile would lack it.
  panel.addEventListener('tagschange', ({ detail }) => {
    waiting++
    editor.lockPostSaving(SAVING_LOCK)
    changes = changes
      .then(() => assign(detail.tags))
      .catch(report)
      .then(() => {
        if (--waiting > 0) return
        editor.unlockPostSaving(SAVING_LOCK)
        return showTerms().catch(report)
      })
  })
  panel.addEventListener('sectionchange', ({ detail }) =>
    editor.editPost({ meta: { keylens_section: detail.section ?? '' } }),
  )
  wp.data.subscribe(() => (timer ??= setTimeout(read, READ_EVERY_MS)))
  return read
}

/** WordPress words its errors in the user's language. */
export function report(error: unknown): void {
  const { message } = error as Error
  wp.data.dispatch('core/notices').createErrorNotice(`Keylens: ${message}`, { id: 'keylens' })
}
