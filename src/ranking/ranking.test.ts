import { describe, expect, it } from 'vitest'
import type { Lore } from '../sources/lore.ts'
import { phraseOf, storyOf } from '../story/fixtures/reading.ts'
import { spellPresent } from '../story/spelling.ts'
import type { Story } from '../story/story.ts'
import { spanOf, textOf } from '../text/phrases.ts'
import type { KeyphraseType } from '../text/standard.ts'
import { topOfEachKind, worthShowing } from './cut.ts'
import { isGrounded } from './grounds.ts'
import { withoutHonorific } from './honorifics.ts'
import { oneNameEach } from './mentions.ts'
import { toTable } from './table.ts'

describe('a list', () => {
  it("stops where one more phrase would lower its expected F1 against a publisher's tags", () => {
    expect(worthShowing([0.7, 0.6, 0.3, 0.1, 0.1].map((score) => ({ score })))).toHaveLength(3)
    expect(worthShowing([])).toEqual([])
  })

  it('goes on for a doubtful tag only if that may be core', () => {
    const sure = Array.from({ length: 4 }, () => ({ score: 0.9, core: 0.7 }))
    expect(worthShowing([...sure, { score: 0.5, core: 0.45 }])).toHaveLength(5)
    expect(worthShowing([...sure, { score: 0.25, core: 0.01 }])).toHaveLength(4)
  })

  it('takes the top of each kind in one order', () => {
    const story = storyOf('en', 'The gold price rose.')
    const list = ['gold', 'price', 'inflation', 'markets'].map((text) => phraseOf(story, text)!)
    expect(topOfEachKind(list, 1).map(({ text }) => text)).toEqual(['gold', 'inflation'])
  })
})

describe('one thing', () => {
  const merge = (story: Story, type: KeyphraseType, texts: string[]) =>
    oneNameEach(
      story,
      texts.map((text, place) => phraseOf(story, text, type, 0.9 - place / 10)!),
      { aliases: new Set() } as unknown as Lore,
    ).map(({ text, score, ranges }) => ({
      text,
      score,
      mentions: ranges.map((range) => textOf(story.article, spanOf(story.tokens, range))),
    }))

  it('is listed once, under its fullest name, with the best score and all its mentions', () => {
    const story = storyOf('en', 'Isaac Newton wrote a book. Later Professor Newton left.')
    expect(merge(story, 'person', ['Newton', 'Isaac Newton'])).toEqual([
      { text: 'Isaac Newton', score: 0.9, mentions: ['Isaac Newton', 'Newton'] },
    ])
  })

  it('is not taken for a namesake', () => {
    const story = storyOf('en', 'A letter from Isaac Newton to Hannah Newton was sold.')
    expect(merge(story, 'person', ['Isaac Newton', 'Newton', 'Hannah Newton'])).toMatchObject([
      { mentions: ['Isaac Newton'] },
      { mentions: ['Hannah Newton'] },
    ])
  })

  it('is not every phrase that holds its acronym', () => {
    const story = storyOf('en', 'Leaders left the NATO summit early. NATO said little.')
    expect(merge(story, 'organisation', ['NATO summit', 'NATO'])).toHaveLength(2)
  })

  it('takes in its acronym', () => {
    const story = storyOf('en', 'The Federal Trade Commission sued. The FTC wants a fine.')
    expect(merge(story, 'organisation', ['FTC', 'Federal Trade Commission'])).toMatchObject([
      { mentions: ['Federal Trade Commission', 'FTC'] },
    ])
  })

  it.each([
    [
      'en',
      'organisation',
      'The Ministry of Justice agreed, and the MoJ paid.',
      'MoJ',
      'Ministry of Justice',
    ],
    [
      'en',
      'topic',
      'Sales of electric vehicles rose, as EVs got cheaper.',
      'EVs',
      'electric vehicles',
    ],
    [
      'vi',
      'place',
      'Họ tới khu công nghiệp Tân Lập. KCN Tân Lập rất rộng.',
      'KCN Tân Lập',
      'khu công nghiệp Tân Lập',
    ],
    [
      'vi',
      'topic',
      'Họ dùng máy bay không người lái (drone) để gieo hạt.',
      'drone',
      'máy bay không người lái',
    ],
  ] as const)('takes in another short form: %s, %s, %s', (language, type, body, short, full) => {
    expect(merge(storyOf(language, body), type, [short, full])).toMatchObject([{ text: full }])
  })

  it.each([
    ['place', 'Họ tới xã Tân Lập Thượng (Huế) hôm qua.', 'Huế', 'xã Tân Lập Thượng'],
    ['organisation', 'Cục Quản lý Dược (Bộ Y tế) trả lời.', 'Bộ Y tế', 'Cục Quản lý Dược'],
  ] as const)('is not the whole that it belongs to: %s', (type, body, whole, part) => {
    expect(merge(storyOf('vi', body), type, [whole, part])).toHaveLength(2)
  })

  it.each([
    ['vi', 'Hôm qua HLV Park Hang-seo về nước.', 'HLV Park Hang-seo', 'Park Hang-seo'],
    ['vi', 'Hôm qua Tổng thống Pháp tới thăm.', 'Tổng thống Pháp', 'Tổng thống Pháp'],
    ['vi', 'Hôm qua Tổng thống Pháp Jules Grévy tới thăm.', 'Pháp Jules Grévy', 'Jules Grévy'],
    ['vi', 'Hôm qua Pháp Minh Tâm tới thăm.', 'Pháp Minh Tâm', 'Pháp Minh Tâm'],
    ['vi', 'Hôm qua Lê Anh Tuấn về nước.', 'Lê Anh Tuấn', 'Lê Anh Tuấn'],
    ['en', 'They met President Abraham Lincoln.', 'President Abraham Lincoln', 'Abraham Lincoln'],
  ] as const)('has no rank before a name: %s, %s', (language, body, given, listed) => {
    const story = storyOf(language, body)
    const name = (phrase) => {
      const text = spellPresent(story, phrase.ranges)
      return { ...phrase, text, type: text === 'Pháp' ? 'place' : 'person' }
    }
    expect(
      withoutHonorific(
        story,
        phraseOf(story, given, 'person')!,
        name,
        (keys) => keys.join() === 'pháp',
      ).text,
    ).toBe(listed)
  })
})

it('leaves out a quotation mark whose partner lies outside the phrase', () => {
  const story = storyOf('en', 'They gave out “take-home” doses to Anna “Red” Smith.')
  const spell = (text) => spellPresent(story, phraseOf(story, text)!.ranges)
  expect(['take-home doses', 'Anna Red Smith'].map(spell)).toEqual([
    'take-home doses',
    'Anna “Red” Smith',
  ])
})

describe('a suggestion', () => {
  const story = storyOf('vi', 'Các trường ở Huế công bố phương án năm 2027.')

  it.each([
    ['tuyển sinh đại học', 'topic', true],
    ['tuyển sinh 2027', 'topic', true],
    ['du lịch Huế', 'topic', true],
    ['tuyển sinh 2025', 'topic', false],
    ['du lịch Đà Nẵng', 'topic', false],
    ['Festival Huế', 'event', false],
    ['Nguyễn Du', 'person', false],
  ] as const)('of %s (%s) has grounds: %s', (text, type, expected) => {
    expect(isGrounded(story, phraseOf(story, text, type)!)).toBe(expected)
  })
})

it('names every column of a table', () => {
  const { columns, values } = toTable([[{ count: 2, type: [0, 1] }, { known: true }]], ['a', 'b'])
  expect(columns).toEqual(['a.count', 'a.type.0', 'a.type.1', 'b.known'])
  expect([...values]).toEqual([2, 0, 1, 1])
})
