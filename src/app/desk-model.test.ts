// Random work on the page's stores, checked against a model that knows only what an editor expects.
// Each story's words carry its name, so any text or tag in the wrong story shows.

import fc from 'fast-check'
import { expect, it } from 'vitest'
import { withAccepted, withRejected } from './draft/draft.ts'
import { newDevice, openPage, settle, suggestionsFor } from './testing/page.ts'

const ROWS = ['rowa', 'rowb', 'rowc']
const WORDS = ['one', 'two', 'three', 'four', 'five', 'six']
const bodyOf = (name) => `${WORDS.map((word) => name + word).join(' ')}.`
const newStory = (name) => ({
  title: `Title ${name}`,
  body: bodyOf(name),
  accepted: [],
  rejected: [],
})
const texts = (tags) => tags.map(({ text }) => text)

function tagsOf(story) {
  if (story.accepted.length > 0) return story.accepted
  return suggestionsFor(story).filter((tag) => !story.rejected.includes(tag))
}

/** `open` names the open story, or is undefined for an empty desk. A step is a pair of functions. */
function newModel() {
  const stories = new Map(ROWS.map((name) => [name, newStory(name)]))
  return { stories, open: undefined, undo: [], redo: [], pasted: 0 }
}

function take(model, forward, back) {
  forward()
  model.undo.push({ undo: back, redo: forward })
  model.redo = []
}

function switchTo(model, name) {
  const left = model.open
  if (name === left && name !== undefined) return
  take(
    model,
    () => (model.open = name),
    () => (model.open = left),
  )
}

function decide(model, change) {
  const story = model.stories.get(model.open)
  const before = { accepted: story.accepted, rejected: story.rejected }
  const after = change(story)
  take(
    model,
    () => Object.assign(story, after),
    () => Object.assign(story, before),
  )
}

const undecided = (story) =>
  suggestionsFor(story).filter((tag) => ![...story.accepted, ...story.rejected].includes(tag))

const ACTIONS = {
  async paste(model, page, pick) {
    if (model.open === undefined) return ACTIONS.openRow(model, page, pick)
    const name = `new${'abcdefghijklmnopqrstuvwxyz'[model.pasted % 26].repeat(1 + model.pasted++ / 26)}x`
    const story = newStory(name)
    await page.entry.enterText(
      ['body', 'title', 'lead'][pick % 3],
      `${story.title}\n\n${story.body}`,
    )
    model.stories.set(name, story)
    switchTo(model, name)
  },
  async type(model, page) {
    const story = model.stories.get(model.open)
    if (story) await page.entry.enterText('body', (story.body += ` ${model.open}more.`))
  },
  tick(model, page, pick) {
    const text = model.open && undecided(model.stories.get(model.open))[pick % 3]
    if (!text) return
    page.store.changeDraft((draft) => withAccepted(draft, [{ text, type: 'topic' }]))
    decide(model, ({ accepted }) => ({ accepted: [...accepted, text] }))
  },
  reject(model, page, pick) {
    const text = model.open && undecided(model.stories.get(model.open))[pick % 3]
    if (!text) return
    page.store.changeDraft((draft) => withRejected(draft, text))
    decide(model, ({ rejected }) => ({ rejected: [...rejected, text] }))
  },
  async addTag(model, page) {
    const story = model.stories.get(model.open)
    if (!story) return
    const text = `${model.open} own ${story.accepted.length}`
    await page.adding.addTags([text])
    const kept = ROWS.includes(model.open) ? tagsOf(story) : story.accepted
    decide(model, () => ({ accepted: [...kept, text] }))
  },
  undo: (model, page) => travel(model, page, 'undo', 'redo'),
  undoAgain: (model, page) => travel(model, page, 'undo', 'redo'),
  redo: (model, page) => travel(model, page, 'redo', 'undo'),
  openRow(model, page, pick) {
    page.batch.openAtDesk(page.table.useBatch.getState().entries[pick % 3])
    switchTo(model, ROWS[pick % 3])
  },
  reopen(model, page, pick) {
    const listed = page.stories.latestFirst().filter(({ article }) => article.body)
    const story = listed[pick % listed.length]
    if (!story) return
    page.store.openStory(story)
    switchTo(model, story.article.title.replace('Title ', ''))
  },
  newArticle(model, page) {
    page.store.openArticle({})
    switchTo(model, undefined)
  },
  reload(model) {
    Object.assign(model, { undo: [], redo: [] })
    return openPage()
  },
}

function travel(model, page, direction, opposite) {
  page.store.travel(direction)
  const step = model[direction].pop()
  step?.[direction]()
  if (step) model[opposite].push(step)
}

async function check({ stories, open }, page) {
  const { article, keyphrases } = await page.tagging.currentTagging()
  const story = stories.get(open) ?? { title: '', body: '', accepted: [], rejected: [] }
  expect(article).toEqual({ title: story.title, lead: '', body: story.body })
  expect(texts(keyphrases)).toEqual(tagsOf(story))

  const listed = page.stories.latestFirst().filter(({ row, article }) => !row && article.body)
  const own = [...stories].flatMap(([name, each]) => (ROWS.includes(name) ? [] : each))
  expect(
    new Set(
      listed.map(({ article: { title, body }, accepted, rejected }) => ({
        title,
        body,
        accepted: texts(accepted),
        rejected,
      })),
    ),
  ).toEqual(new Set(own))

  page.table.useBatch.getState().entries.forEach((entry, i) => {
    const { columns, keyphrases: tags } = page.entries.tableRowOf(entry, undefined)
    expect(columns.edited_body ?? columns.body).toBe(stories.get(ROWS[i]).body)
    expect(texts(tags)).toEqual(tagsOf(stories.get(ROWS[i])))
  })
}

it('loses no story, and exports each with its own tags', async () => {
  const action = fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.nat(11))
  const property = fc.asyncProperty(
    fc.array(action, { maxLength: 50, size: 'max' }),
    async (actions) => {
      newDevice()
      const model = newModel()
      let page = await openPage()
      const lines = ROWS.map(newStory).map(({ title, body }) => JSON.stringify({ title, body }))
      await page.batch.addFiles([new File([lines.join('\n')], 'news.jsonl')])
      page.store.openArticle({})
      page.store.forgetHistory()
      await settle(page)
      for (const [name, pick] of actions) {
        page = (await ACTIONS[name](model, page, pick)) ?? page
        await settle(page)
        await check(model, page)
      }
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 60 })
})
