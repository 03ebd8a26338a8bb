import { describe, expect, it } from 'vitest'
import { untagged } from '../tagger/untagged.ts'
import { phraseIdentity } from '../text/phrases.ts'
import { tokenize } from '../text/tokens.ts'
import { isWellFormed, locate, toStory, type Scored, type Story } from './candidate.ts'
import { topOfEachKind, worthShowing } from './cut.ts'
import { withoutFurniture } from './in-story.ts'
import { affinities, countsOf, findTag, indexKnownTags } from './known-tags/known-tags.ts'
import { chooseTags, startLearning } from './known-tags/learn.ts'
import { oneNameEach } from './people.ts'
import { spellAbsent, spellPresent } from './spelling.ts'
import { withoutStrangers } from './strangers.ts'
import { thinVariants } from './variants.ts'

const keysOf = (text: string) => tokenize(text).map(({ key }) => key)
const storyOf = (body: string, title = '') => toStory({ title, body }, untagged({ title, body }))
const wordsOf = (phrases: Scored[]) => phrases.map(({ keys }) => keys.join(' '))

function scored(story: Story, scores: Record<string, number>): Scored[] {
  return Object.entries(scores).map(([text, score]) => {
    const identity = phraseIdentity(text)
    return {
      identity,
      keys: keysOf(text),
      ranges: story.find(identity),
      sources: ['generator'],
      score,
    }
  })
}

function learn(archive: [body: string, tags: string[]][]) {
  const learner = startLearning(
    chooseTags(
      archive.map(([, tags]) => tags),
      2,
    ),
    1,
  )
  for (const [body, tags] of archive) learner.learn({ story: storyOf(body), tags, style: 0 })
  return indexKnownTags(learner.finish())
}

describe('a list', () => {
  const story = storyOf(
    'The gold price rose. A high gold price worries the central bank. Gold is scarce.',
  )

  it('drops rewordings and pieces, and moves a nested phrase down', () => {
    const list = scored(story, {
      'gold price': 0.6,
      price: 0.5,
      gold: 0.4,
      'price gold': 0.38,
      'central bank': 0.35,
    })
    expect(wordsOf(thinVariants(list))).toEqual(['gold price', 'central bank', 'gold'])
  })

  it('moves each further variant of a phrase further down', () => {
    const list = scored(story, {
      gold: 0.9,
      'gold bars': 0.5,
      'gold coins': 0.5,
      'central bank': 0.3,
    })
    expect(wordsOf(thinVariants(list))).toEqual(['gold', 'gold bars', 'central bank', 'gold coins'])
  })

  it('drops the unaccented twin of a phrase', () => {
    const list = scored(storyOf('Giá vàng tăng.'), { 'gia vang': 0.6, 'giá vàng': 0.5 })
    expect(wordsOf(thinVariants(list))).toEqual(['giá vàng'])
  })

  it.each([
    ['Ảnh: Sa Pa', 'Sa Pa'],
    ['>> Xem thêm: Du lịch Sa Pa', 'Sa Pa'],
    ['Theo Báo Sa Pa', 'Sa Pa'],
    ['Share on Facebook', 'Facebook'],
    ['Read more: Orkney in winter', 'Orkney'],
  ])('takes nothing from the line "%s"', (line, phrase) => {
    const kept = (body: string) =>
      withoutFurniture(scored(storyOf(body), { [phrase]: 0.5 }), storyOf(body))
    expect(kept(`Mưa lớn.\n${line}`)).toEqual([])
    expect(kept(`Theo dự báo, ${phrase} có mưa.\n${line}`)).toHaveLength(1)
  })

  it('stops where one more phrase would lower its expected F1', () => {
    const list = [0.7, 0.6, 0.3, 0.1, 0.1].map((score) => ({ score }))
    expect(worthShowing(list)).toHaveLength(3)
    expect(worthShowing([])).toEqual([])
  })

  it('takes the top of each kind in one order', () => {
    const list = scored(story, { gold: 0.9, price: 0.8, inflation: 0.7, markets: 0.6 })
    expect(wordsOf(topOfEachKind(list, 1))).toEqual(['gold', 'inflation'])
  })

  it.each(['gold ,', '- gold', '12', 'https://example.org', 'a ( b', 'x'.repeat(61)])(
    'has no place for "%s"',
    (text) => {
      expect(isWellFormed(keysOf(text))).toBe(false)
    },
  )
})

describe('a person', () => {
  it('is listed under one name', () => {
    const story = storyOf(
      'Isaac Newton wrote to Hannah Newton. Later Professor Newton left Cambridge.',
    )
    for (const [i, token] of story.tokens.entries()) {
      if (/^(?:isaac|hannah|newton)$/.test(token.key))
        token.entity = story.tokens[i - 1]?.entity === 'B-PER' ? 'I-PER' : 'B-PER'
    }
    const list = scored(story, {
      'Isaac Newton': 0.8,
      Newton: 0.5,
      'Professor Newton': 0.4,
      'Hannah Newton': 0.3,
    })
    expect(wordsOf(oneNameEach(list, story))).toEqual(['isaac newton', 'hannah newton'])
  })
})

describe('spelling', () => {
  it.each([
    ["Macy's", 'Sales rose at Macy’s in May.', 'Macy’s'],
    ['UN', 'The U.N. met in May.', 'U.N.'],
    [
      'AI (artificial intelligence)',
      'On AI (artificial intelligence), a law.',
      'AI (artificial intelligence)',
    ],
  ])('keeps the marks that close %s', (tag, body, shown) => {
    const story = storyOf(body)
    expect(isWellFormed(keysOf(tag))).toBe(true)
    expect(spellPresent(story, locate(story, phraseIdentity(tag), keysOf(tag)))).toBe(shown)
  })

  it('does not run two sentences together into a word', () => {
    const story = storyOf('Belgium beat the US\n\nA late goal won it.')
    expect(locate(story, 'usa', ['usa'])).toEqual([])
  })

  it('follows running text rather than the title', () => {
    const story = storyOf('Sáng nay giá vàng tăng.', 'GIÁ VÀNG TĂNG')
    expect(spellPresent(story, story.find(phraseIdentity('giá vàng')))).toBe('giá vàng')
  })

  it('takes the capital off a tag whose first words the article has without one', () => {
    const usual = () => 'Giá vàng hôm nay'
    expect(spellAbsent(storyOf('Sáng qua giá vàng tăng.'), keysOf('giá vàng hôm nay'), usual)).toBe(
      'giá vàng hôm nay',
    )
  })

  it("gives a lower-cased tag the article's capitals", () => {
    const usual = (keys: string[]) => (keys.length === 4 ? keys.join(' ') : undefined)
    expect(spellAbsent(storyOf('Nước dâng tại Thanh Hóa.'), keysOf('lũ ở thanh hoá'), usual)).toBe(
      'lũ ở Thanh Hóa',
    )
  })
})

describe('known tags', () => {
  const known = learn([
    ['The storm flooded the coast near Hull.', ['Weather', 'hull']],
    ['A storm hit the coast at Hull.', ['weather', 'hull']],
    ['The striker scored a goal for Hull.', ['Football', 'Goals']],
    ['A late goal by the striker won it.', ['Football']],
  ])
  const tagOf = (text: string) => findTag(known, phraseIdentity(text))!

  it('are those given twice, spelled with the capitals of running text', () => {
    expect(known.spellings.toSorted()).toEqual(['Football', 'Hull', 'Weather'])
  })

  it('count how readily each was given', () => {
    expect(countsOf(known, tagOf('hull'), [1])).toMatchObject({
      body: 3,
      taggedBody: 2,
      taggedAbsent: 0,
    })
    expect(countsOf(known, tagOf('weather'), [1])).toMatchObject({ body: 0, taggedAbsent: 2 })
  })

  it('go with the words of their articles', () => {
    const cosines = affinities(known, storyOf('Another storm is coming.').tokens)
    expect(cosines[tagOf('weather')]).toBeGreaterThan(cosines[tagOf('football')])
  })

  it('keep a past event out unless the story names it', () => {
    const events = learn([
      ['', ['storm Eunice']],
      ['', ['storm Eunice']],
    ])
    const kept = (body: string) =>
      withoutStrangers(scored(storyOf(body), { 'storm Eunice': 0.9 }), storyOf(body), events)
    expect(kept('A storm is coming.')).toEqual([])
    expect(kept('The storm, named Eunice, is coming.')).toHaveLength(1)
  })

  it('keep a person out unless the story shows a sign of them', () => {
    const people = learn([
      ['', ['Isaac Newton']],
      ['', ['Isaac Newton']],
    ])
    people.types.fill(1)
    const kept = (body: string) => {
      const story = storyOf(body)
      return withoutStrangers(
        scored(story, { 'Isaac Newton': 0.9, 'Sir Isaac Newton': 0.2 }),
        story,
        people,
      )
    }
    expect(kept('A letter by Newton was sold.')).toHaveLength(2)
    expect(kept('A force of one newton moved it.')).toEqual([])
  })
})
