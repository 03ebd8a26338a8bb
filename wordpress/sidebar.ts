// Puts <keylens-tags> in a sidebar of the block editor. It has one of its own because the post's
// sidebar gives way to the block's as soon as she types. Nothing is loaded until it is opened.

import type { KeylensTagsElement } from '../src/element/api.ts'
import { followPost, report } from './post.ts'
import { loadVocabulary } from './terms.ts'

interface Mounted {
  panel: KeylensTagsElement
  catchUp: () => void
}

/** One panel outlives the sidebar's closing, and with it the rejections and the undo history. */
let creating: Promise<Mounted> | undefined

async function createPanel(): Promise<Mounted> {
  const { script, profile } = keylensSettings
  const [vocabulary] = await Promise.all([loadVocabulary(), import(/* @vite-ignore */ script)])
  const panel = document.createElement('keylens-tags')
  panel.setAttribute('profile', profile)
  panel.style.setProperty('--paper', 'transparent')
  panel.vocabulary = vocabulary
  return { panel, catchUp: followPost(panel) }
}

function mount(container: HTMLElement | null): void {
  if (!container) return
  ;(creating ??= createPanel()).then(
    ({ panel, catchUp }) => {
      container.append(panel)
      catchUp()
    },
    (error: unknown) => {
      creating = undefined
      report(error)
    },
  )
}

const { createElement } = wp.element
const Sidebar = wp.editor.PluginSidebar ?? wp.editPost.PluginSidebar

wp.plugins.registerPlugin('keylens', {
  icon: 'tag',
  render: () =>
    createElement(
      Sidebar,
      { name: 'tags', title: 'Keylens' },
      createElement('div', { ref: mount }),
    ),
})
