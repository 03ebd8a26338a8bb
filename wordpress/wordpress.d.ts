// The little that the plugin uses of what WordPress puts on the editor's page.

interface WordPressTerm {
  id: number
  /** As HTML. */
  name: string
}

interface PostMeta {
  keylens_section: import('../src/engine/api.ts').SectionId | ''
}

/** From keylens.php. */
declare const keylensSettings: { script: string; profile: string }

declare const wp: {
  apiFetch<Reply>(request: { path: string; method?: string; data?: object }): Promise<Reply>
  data: {
    subscribe(listener: () => void): () => void
    select(store: 'core/editor'): {
      getEditedPostAttribute(name: 'title' | 'excerpt'): string | undefined
      getEditedPostAttribute(name: 'tags'): number[] | undefined
      getEditedPostAttribute(name: 'meta'): PostMeta | undefined
      getEditedPostContent(): string
    }
    resolveSelect(store: 'core'): {
      getEntityRecords(
        kind: 'taxonomy',
        name: string,
        query: object,
      ): Promise<WordPressTerm[] | null>
    }
    dispatch(store: 'core/editor'): {
      editPost(edits: { tags?: number[]; meta?: PostMeta }): void
      lockPostSaving(name: string): void
      unlockPostSaving(name: string): void
    }
    dispatch(store: 'core/notices'): {
      createErrorNotice(message: string, options: { id: string }): void
    }
  }
  /** The sidebar moved from `editPost` to `editor` in WordPress 6.6. */
  editor: { PluginSidebar?: object }
  editPost: { PluginSidebar: object }
  element: { createElement: (type: unknown, props: object, ...children: unknown[]) => unknown }
  htmlEntities: { decodeEntities(html: string): string }
  plugins: { registerPlugin(name: string, plugin: { icon: string; render: () => unknown }): void }
}
