// <keylens-tags>: ties a story to the fields of the page around it.

import { createRoot, type Root } from 'react-dom/client'
import { asInTextBoxes } from '../app/draft/draft.ts'
import { InterfaceLanguageContext, interfaceLanguageOf } from '../app/shell/preferences.ts'
import { chosenSection } from '../app/tags/decisions.ts'
import { LANGUAGES, type Article, type Field, type SectionId } from '../engine/api.ts'
import { splitTags } from '../formats/tag-list.ts'
import { FIELDS } from '../text/article.ts'
import type { ChosenTag, KeylensTagsElement, VocabularyTag } from './api.ts'
import { CmsPanel } from './CmsPanel.tsx'
import { contentOf, findField, textOf } from './fields.ts'
import { announce, isFormField, setValue, type FormField } from './form-field.ts'
import { createStory, isSameList, textsOf } from './story.ts'
import { STYLES } from './styles.ts'
import { isTagsField, readTags, writeTags } from './tags-field.ts'

/**
 * No event tells of every change: scripts set values, editors come late or sit in frames, and
 * frameworks replace fields. Looking is cheap, and sees them all.
 */
const LOOK_EVERY_MS = 200

export class KeylensTags extends HTMLElement implements KeylensTagsElement {
  static observedAttributes = ['profile', 'language', 'assets', 'models']

  #article: Article = {}
  #vocabulary: readonly VocabularyTag[] = []
  #read: Partial<Record<Field, { source: string; text: string }>> = {}
  /** What the section's field last held. */
  #fieldSection?: string
  #root?: Root
  #drawn?: string
  #timer?: ReturnType<typeof setInterval>
  readonly #story = createStory({
    settings: () => ({
      assets: this.#attribute('assets'),
      models: this.#attribute('models'),
      profile: this.#attribute('profile'),
      language: LANGUAGES.find((code) => code === this.#attribute('language')) ?? null,
      vocabulary: this.#vocabulary,
    }),
    catchUp: () => this.#follow(),
    save: (tags) => this.#save(tags),
    saveSection: (section) => this.#saveSection(section),
  })

  constructor() {
    super()
    const shadow = this.attachShadow({ mode: 'open' })
    shadow.adoptedStyleSheets = [STYLES]
    shadow.addEventListener('keydown', keepTyping)
  }

  get article(): Article {
    return this.#article
  }

  set article(article: Article) {
    this.#article = article
  }

  get tags(): string[] {
    this.#followTags()
    return textsOf(this.#story.store.getState().draft)
  }

  set tags(tags: string[]) {
    const texts = splitTags(tags)
    this.#story.setTags(texts)
    const field = this.#tagsField()
    if (field) writeTags(field, this.#story.store.getState().draft.accepted, this.#story.language())
  }

  get section(): SectionId | undefined {
    this.#followSection()
    return chosenSection(this.#story.store.getState().draft)
  }

  set section(section: SectionId | undefined) {
    this.#story.setSection(section)
    this.#writeSection(section)
  }

  get vocabulary(): readonly VocabularyTag[] {
    return this.#vocabulary
  }

  set vocabulary(vocabulary: readonly VocabularyTag[]) {
    if (vocabulary === this.#vocabulary) return
    this.#vocabulary = vocabulary
    this.#story.reload()
  }

  connectedCallback(): void {
    // A value that was set before the script came hides the property's setter.
    for (const name of ['article', 'tags', 'section', 'vocabulary'] as const) {
      if (!Object.hasOwn(this, name)) continue
      const value = this[name]
      Reflect.deleteProperty(this, name)
      Reflect.set(this, name, value)
    }
    this.#root = createRoot(this.shadowRoot!)
    this.#timer = setInterval(() => this.#look(), LOOK_EVERY_MS)
    this.#look()
  }

  disconnectedCallback(): void {
    clearInterval(this.#timer)
    this.#root?.unmount()
    this.#root = this.#drawn = undefined
  }

  attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
    if (before !== after) this.#story.reload()
  }

  /** A panel that is folded away reads nothing, and so loads nothing. */
  #look(): void {
    if (!this.checkVisibility()) return
    const texts = FIELDS.map((field) => [field, this.#textOf(field)])
    this.#story.setArticle(asInTextBoxes(Object.fromEntries(texts) as Article))
    this.#follow()
    this.#draw()
  }

  #textOf(name: Field): string {
    const field = this.#field(name)
    const content = field ? contentOf(field) : { source: this.#article[name] ?? '' }
    if (content.source !== this.#read[name]?.source)
      this.#read[name] = { source: content.source, text: textOf(content) }
    return this.#read[name].text
  }

  #follow(): void {
    this.#followTags()
    this.#followSection()
  }

  #followTags(): void {
    const field = this.#tagsField()
    if (!field) return
    const texts = readTags(field, this.#story.rules()?.vocabulary)
    if (!isSameList(texts, textsOf(this.#story.store.getState().draft))) this.#story.setTags(texts)
  }

  #save(tags: ChosenTag[]): void {
    const field = this.#tagsField()
    if (field) writeTags(field, tags, this.#story.language())
    this.dispatchEvent(new CustomEvent('tagschange', { detail: { tags }, bubbles: true }))
  }

  /** Only a change counts, since a select may have no option for the chosen section. */
  #followSection(): void {
    const value = this.#sectionField()?.value
    if (value !== undefined && value !== this.#fieldSection) this.#story.setSection(value)
    this.#fieldSection = value
  }

  #writeSection(section = ''): void {
    const field = this.#sectionField()
    if (!field) return
    setValue(field, section)
    this.#fieldSection = field.value
    announce(field)
  }

  #saveSection(section: SectionId | undefined): void {
    this.#writeSection(section)
    this.dispatchEvent(new CustomEvent('sectionchange', { detail: { section }, bubbles: true }))
  }

  #draw(): void {
    const ui = interfaceLanguageOf(this.closest('[lang]')?.getAttribute('lang'))
    const fields = [
      ...FIELDS.map((name) => [name, this.#field(name)] as const),
      ...Object.entries({ tags: this.#tagsField(), section: this.#sectionField() }),
    ]
    const unmatched = fields
      .flatMap(([name, field]) => (field ? [] : `${name}-field`))
      .filter((attribute) => this.#attribute(attribute))
      .map((attribute) => `${attribute}="${this.#attribute(attribute)}"`)
    const drawn = JSON.stringify([ui, unmatched])
    if (drawn === this.#drawn) return
    this.#drawn = drawn
    this.#root?.render(
      <InterfaceLanguageContext value={ui}>
        <CmsPanel story={this.#story} unmatched={unmatched} />
      </InterfaceLanguageContext>,
    )
  }

  #tagsField(): FormField | undefined {
    const field = this.#field('tags')
    return isTagsField(field) ? field : undefined
  }

  #sectionField(): FormField | undefined {
    const field = this.#field('section')
    return isFormField(field) ? field : undefined
  }

  #field(name: Field | 'tags' | 'section'): Element | undefined {
    const selector = this.#attribute(`${name}-field`)
    return selector ? findField(this, selector) : undefined
  }

  #attribute(name: string): string | undefined {
    return this.getAttribute(name)?.trim() || undefined
  }
}

/** The page cannot see that a key was typed into a box in here, and would take it for a shortcut. */
function keepTyping(event: Event): void {
  const { key, ctrlKey, metaKey } = event as KeyboardEvent
  const isCommand = (ctrlKey || metaKey) && !/^[acvxyz]$/i.test(key)
  if (!isCommand && key !== 'Tab' && key !== 'Escape') event.stopPropagation()
}
