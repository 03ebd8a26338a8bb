// What an editor does at the desk and in a batch, played on the page's stores.

import { readFileSync } from 'node:fs'
import { beforeEach, describe, expect, it } from 'vitest'
import { withBlocked, withListed } from '../engine/profile.ts'
import { withAccepted, withRejected, withText } from './draft/draft.ts'
import { newDevice, openPage, settle } from './testing/page.ts'

const FLOOD = {
  title: 'River floods the old town',
  lead: '',
  body: 'Water rose through the old town at dawn, and the river stayed high all day.',
}
const VOTE = {
  title: 'Council votes for trams',
  lead: '',
  body: 'Trams will run again after the council counted its votes on Tuesday night.',
}
const whole = ({ title, body }) => `${title}\n\n${body}`

let page
beforeEach(async () => {
  newDevice()
  page = await openPage()
})

const desk = () => page.store.useDraft.getState()
const enter = (field, text) => page.entry.enterText(field, text).then(() => settle(page))
const tick = (text) =>
  page.store.changeDraft((draft) => withAccepted(draft, [{ text, type: 'topic' }]))
const texts = (tags) => tags.map(({ text }) => text)
const kept = () => page.stories.latestFirst().map(({ article }) => article)
async function reload() {
  await settle(page)
  page = await openPage()
}

describe('a tagged story', () => {
  beforeEach(async () => {
    await enter('body', whole(FLOOD))
    tick('flood')
    page.store.changeDraft((draft) => ({ ...withRejected(draft, 'town'), language: 'en' }))
  })

  it.each([
    ['its body is pasted over', [['body', whole(VOTE)]]],
    ['it is pasted over in the title', [['title', whole(VOTE)]]],
    ['it is pasted over in the lead', [['lead', whole(VOTE)]]],
    [
      'title and body are replaced in turn',
      [
        ['title', VOTE.title],
        ['body', VOTE.body],
      ],
    ],
    [
      'body and title are replaced in turn',
      [
        ['body', VOTE.body],
        ['title', VOTE.title],
      ],
    ],
  ])('gives way to a new one, and is one step away, when %s', async (_, edits) => {
    for (const [field, text] of edits) await enter(field, text)
    expect(desk()).toMatchObject({ article: VOTE, accepted: [], rejected: [], language: null })
    page.store.travel('undo')
    expect(desk()).toMatchObject({ article: FLOOD, accepted: [{ text: 'flood' }], language: 'en' })
    expect(kept()).toEqual([FLOOD, VOTE])
  })

  it('is kept whole when its fields are emptied by hand, even across a reload', async () => {
    for (let end = FLOOD.body.length - 1; end >= 0; end--)
      await enter('body', FLOOD.body.slice(0, end))
    await reload()
    await enter('title', '')
    await enter('body', whole(VOTE))
    expect(desk()).toMatchObject({ article: VOTE, accepted: [] })
    expect(kept()).toEqual([VOTE, FLOOD])
  })

  it('stays the same story under a corrected version, a cut and a paste back', async () => {
    const { id } = desk()
    await enter('body', '')
    await enter('body', FLOOD.body.normalize('NFD'))
    await enter('body', `Update: ${FLOOD.body.replace('day.', 'night!')}`)
    expect(desk()).toMatchObject({ id, article: { title: FLOOD.title }, accepted: [{}] })
  })

  it('keeps a headline that was rewritten for it', async () => {
    await enter('title', 'Dawn brings water to town')
    await enter('body', VOTE.body)
    expect(kept()).toEqual([
      { ...VOTE, title: '' },
      { ...FLOOD, title: 'Dawn brings water to town' },
    ])
  })

  it('takes a rewritten body back when she says that it is the same story', async () => {
    await enter('body', VOTE.body)
    page.entry.rejoinStory()
    expect(desk().accepted).toHaveLength(1)
    expect(kept()).toEqual([{ ...FLOOD, body: VOTE.body }])
    page.store.travel('undo')
    expect(desk().article).toEqual(FLOOD)
  })

  it('outlives too many undos, New article and a reload', async () => {
    for (let i = 0; i < 9; i++) page.store.travel('undo')
    tick('gold')
    page.store.openArticle({})
    await reload()
    expect(desk().article.body).toBe('')
    expect(kept()).toContainEqual(FLOOD)
  })

  it('gets its own headline back, and loses nothing typed since', async () => {
    page.store.changeDraft((draft) => withText(draft, 'title', 'Flood'))
    await enter('title', 'Flood at dawn')
    page.store.travel('undo')
    expect(desk().article).toEqual(FLOOD)
    expect(kept()).toContainEqual({ ...FLOOD, title: 'Flood at dawn' })
  })

  it('keeps later typing when a decision is undone', async () => {
    await enter('lead', 'Schools closed.')
    page.store.travel('undo')
    expect(desk()).toMatchObject({ article: { lead: 'Schools closed.' }, rejected: [] })
  })

  it('is deleted for good only once the page is closed', async () => {
    page.store.deleteStory(desk())
    page.store.travel('undo')
    expect(desk().article).toEqual(FLOOD)
    page.store.deleteStory(desk())
    await reload()
    expect(JSON.stringify(localStorage)).not.toContain(FLOOD.title)
  })
})

it('leaves the sample’s headline behind, though a letter was typed in it', async () => {
  await enter('title', `${desk().article.title}x`)
  await enter('body', VOTE.body)
  expect(desk().article).toEqual({ ...VOTE, title: '' })
})

it('keeps the latest stories, up to the limit', async () => {
  const { MOST_STORIES } = page.stories
  for (let i = 0; i <= MOST_STORIES; i++) page.store.openArticle({ title: `Story ${i}` })
  await reload()
  expect(kept()).toHaveLength(MOST_STORIES)
  expect(kept().at(-1).title).toBe('Story 1')
})

it('opens the draft of version 0.1 as a story, once', async () => {
  const stored = readFileSync(new URL('draft/fixtures/draft-v1.json', import.meta.url), 'utf8')
  localStorage.setItem('keylens.draft', stored)
  await reload()
  await reload()
  expect(desk()).toMatchObject(JSON.parse(stored).draft)
  expect(kept()).toHaveLength(1)
})

it.each([
  [' giá vàng. ', 'giá vàng'],
  ['，暴雨。', '暴雨'],
  ['the U.S.,', 'the U.S.'],
  ['Acme Inc.', 'Acme Inc.'],
  ['TP.HCM.', 'TP.HCM'],
])('tags the selection %j as %j', (selection, tag) => {
  expect(page.adding.tagOfSelection(selection)).toBe(tag)
})

describe('a batch', () => {
  const FILE = [FLOOD, VOTE].map((article) => JSON.stringify(article)).join('\n')
  const add = () => page.batch.addFiles([new File([FILE], 'news.jsonl')])
  const rows = () => page.table.useBatch.getState().entries
  const open = (index) => (page.batch.openAtDesk(rows()[index]), settle(page))
  async function exported() {
    await settle(page)
    const rules = page.profile.useProfile.getState().profile?.rules
    return rows().map((row) => page.entries.tableRowOf(row, rules))
  }
  const exportedTags = async () => (await exported()).map(({ keyphrases }) => texts(keyphrases))

  it('gives a row the ticks made after undoing back to it, and keeps them and the file', async () => {
    await add()
    await open(0)
    tick('a')
    await open(1)
    page.store.travel('undo')
    tick('b')
    tick('c')
    await reload()
    expect(await exportedTags()).toEqual([
      ['a', 'b', 'c'],
      ['Trams', 'will', 'run'],
    ])
    expect(rows().map(page.entries.isReviewed)).toEqual([true, false])
    expect(await page.table.useBatch.getState().sources[0].file.text()).toBe(FILE)
  })

  it('keeps a row’s edits, and takes nothing from a story pasted over it', async () => {
    await add()
    await open(0)
    await enter('body', `Muddy ${FLOOD.body}`)
    expect(desk().row).toEqual({ file: 'news.jsonl', number: 1 })
    await enter('title', VOTE.title)
    await enter('body', VOTE.body)
    tick('trams')
    expect(desk().row).toBeUndefined()
    const [row] = await exported()
    expect(row.columns).toEqual({ ...FLOOD, edited_body: `Muddy ${FLOOD.body}` })
    expect(texts(row.keyphrases)).toEqual(['Muddy', 'Water', 'rose'])
  })

  it('adds a typed tag to a row’s suggested ones, in one step', async () => {
    await add()
    await open(0)
    await page.adding.addTags(['flood'])
    expect((await exportedTags())[0]).toEqual(['Water', 'rose', 'through', 'flood'])
    page.store.travel('undo')
    expect(desk().accepted).toEqual([])
  })

  it('follows a block or an alias that comes after the tagging', async () => {
    await add()
    await open(0)
    tick('rose')
    tick('flood')
    page.profile.changeRules((rules) =>
      withListed(withBlocked(rules, ['rose', 'will']), [{ tag: 'Tramway', aliases: ['trams'] }]),
    )
    expect(await exportedTags()).toEqual([['flood'], ['Tramway', 'run']])
    expect(texts((await page.tagging.currentTagging()).keyphrases)).toEqual(['flood'])
  })

  it.each([0, 1])(
    'reads on after Cancel at row %i and a reload, with no row twice',
    async (count) => {
      const stop = page.table.useBatch.subscribe(({ reading, entries }) => {
        if (!reading || entries.length !== count) return
        stop()
        page.batch.cancel()
      })
      await add()
      await reload()
      expect(rows()).toHaveLength(count)
      await page.batch.resume()
      expect(rows().map(({ article }) => article.title)).toEqual([FLOOD.title, VOTE.title])
    },
  )

  it('is gone from storage once cleared', async () => {
    await add()
    await open(0)
    tick('a')
    page.batch.clearBatch()
    await reload()
    expect(page.table.useBatch.getState()).toMatchObject({ entries: [], sources: [] })
    expect(desk()).toMatchObject({ article: FLOOD, accepted: [{ text: 'a' }] })
  })
})
