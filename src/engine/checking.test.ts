import * as tf from '@tensorflow/tfjs-core'
import { afterAll, describe, expect, it } from 'vitest'
import { createEngine } from './index.ts'

const engine = await createEngine({ backend: 'wasm' })
afterAll(() => engine.dispose())

const STORIES = [
  {
    title: 'Floods close 12 schools in Kenya',
    wrong: 'Floods close 15 schools in Brazil',
    flagged: ['15', 'Brazil'],
    other: 'Singer cancels her summer tour',
    lines: [
      'Heavy rain has caused floods across western Kenya this week.',
      'Twelve schools were closed on Monday.',
      'The government of Kenya said that the floods had also cut two roads.',
    ],
  },
  {
    title: 'Mưa lũ làm 12 trường học ở Nghệ An đóng cửa',
    wrong: 'Mưa lũ làm 15 trường học ở Cà Mau đóng cửa',
    flagged: ['15', 'Cà Mau'],
    other: 'Ca sĩ hủy chuyến lưu diễn mùa hè',
    lines: [
      'Mưa lũ kéo dài nhiều ngày tại Nghệ An.',
      'Có 12 trường học phải đóng cửa.',
      'Chính quyền Nghệ An cho biết mưa lũ còn chia cắt nhiều tuyến đường.',
    ],
  },
  {
    title: '洪水致湖南12所学校停课',
    wrong: '洪水致巴西15所学校停课',
    flagged: ['巴西', '15'],
    other: '歌手取消夏季巡回演出',
    lines: [
      '湖南连日暴雨引发洪水。',
      '当地有十二所学校停课。',
      '湖南省政府说，洪水还冲毁了多条公路。',
    ],
  },
]

describe.each(STORIES)('$title', ({ title, wrong, flagged, other, lines }) => {
  const body = lines.join('\n')

  it('flags a wrong figure and a wrong name, at their places', async () => {
    expect((await engine.checkHeadline({ title, body })).unsupported).toEqual([])
    const { unsupported } = await engine.checkHeadline({ title: wrong, body })
    expect(unsupported.map(({ text }) => text)).toEqual(flagged)
    expect(unsupported.map(({ start, end }) => wrong.slice(start, end))).toEqual(flagged)
  })

  it('gives the sentence behind a figure', async () => {
    const { support } = await engine.checkHeadline({ title, body })
    const { sentence, found } = support.find(({ text }) => text === '12')!
    expect([found, body.slice(sentence.start, sentence.end)]).toEqual([true, lines[1]])
  })

  it('tells its own headline from another, which leaves its subjects out', async () => {
    const own = await engine.checkHeadline({ title, body })
    const foreign = await engine.checkHeadline({ title: other, body })
    expect(own.fit).toBeGreaterThan(0.6)
    expect(foreign.fit).toBeLessThan(0.25)
    expect(foreign.missing.length).toBeGreaterThan(0)
    expect(own.missing.filter((subject) => title.includes(subject))).toEqual([])
  })
})

it.each([
  ['Sir Tom Holt opens the new ferry terminal', []],
  ['Tom Holt Finalizes Ferry Terminal After Postponement', []],
  ['Tom Holt opens the new ferry terminal - Quayside Gazette', []],
  ['Ex-captain Tom Holt opens the new ferry terminal', []],
  ['Tom Holt Opens Ferry Terminal In Brazil', ['Brazil']],
  ['Brazil | Tom Holt opens the new ferry terminal', ['Brazil']],
])('tells a name from a rank, a label and Title Case in "%s"', async (title, flagged) => {
  const body = 'Tom Holt, a former captain, opened the new ferry terminal on the island this week.'
  const { unsupported } = await engine.checkHeadline({ title, body })
  expect(unsupported.map(({ text }) => text)).toEqual(flagged)
})

it('frees its tensors', async () => {
  const article = { title: STORIES[0]!.title, body: STORIES[0]!.lines.join(' ') }
  await engine.checkHeadline(article)
  const before = tf.memory().numTensors
  await engine.checkHeadline(article)
  expect(tf.memory().numTensors).toBe(before)
})

it.each([{}, { title: 'Floods close schools' }, { title: '?', body: 'The schools are closed.' }])(
  'has nothing to say of %j',
  async (article) => {
    expect(await engine.checkHeadline(article)).toMatchObject({ fit: null, unsupported: [] })
  },
)

it('checks the figures of a language that has no model, and says so', async () => {
  const check = await engine.checkHeadline({
    title: 'Les inondations ferment 15 écoles',
    body: 'Les inondations de cette semaine ont entraîné la fermeture de 12 écoles dans la région, selon la préfecture.',
  })
  expect(check).toMatchObject({ notice: 'no-model', unsupported: [{ text: '15' }] })
})
