import { expect, it } from 'vitest'
import { worthShowing } from '../ranking/cut.ts'
import type { Article } from '../text/article.ts'
import { applyProfile, inHouseStyle } from './apply.ts'
import { asPhrase } from './candidates.ts'
import { SETTING, storyOf } from './fixtures/archive.ts'
import { EMPTY_PROFILE, type Rules } from './profile.ts'
import { underRules } from './rulebook.ts'
import { parseVocabulary, withBlocked, withListed, withVerdicts } from './rules.ts'

const listing = (text: string, rules = EMPTY_PROFILE.rules) =>
  withListed(rules, parseVocabulary(text))

function tag(rules: Rules, article: Article, offered: string[] = []) {
  const story = storyOf(article)
  const ranked = offered.map((text, place) => ({
    ...asPhrase(story, text, 'article'),
    score: place < 10 ? 0.95 - place / 100 : 0.01,
    core: place < 10 ? 0.7 : 0.001,
  }))
  return applyProfile({ rules }, story, ranked, SETTING).map((phrase) => ({
    ...phrase,
    ...inHouseStyle({ ...phrase, kind: 'present', spans: [] }, phrase),
  }))
}
const texts = (tags: { text: string }[]) => tags.map(({ text }) => text)
const typed = (rules: Rules, ...names: string[]) =>
  underRules(
    names.map((text) => ({ text })),
    rules,
  )

it('gives a listed tag its id, under any name, and keeps the id through later edits', () => {
  const rules = listing('Tramway = streetcar', listing('Tramway [id: 42] = trams, 1,5 gauge'))
  expect(rules.vocabulary).toEqual([
    { tag: 'Tramway', id: '42', aliases: ['trams', '1,5 gauge', 'streetcar'] },
  ])
  expect(tag(rules, { title: 'New trams arrive' })).toMatchObject([{ text: 'Tramway', id: '42' }])
  expect(typed(rules, 'Streetcar', 'bus')).toEqual([{ text: 'Tramway', id: '42' }, { text: 'bus' }])
  expect(listing('Light rail = Tramway', rules).vocabulary[0]).toMatchObject({ id: '42' })
})

it.each([
  ['World Health Organization = WHO', 'who', 'WHO'],
  ['Trí tuệ nhân tạo = AI', 'Ai', 'AI'],
  ['Bộ Công an = CA', 'ca', 'CA'],
  ['Cup of Nations = CAN', 'Can', 'CAN'],
  ['Seat Motors = SEAT', 'seat', 'Seat'],
])('keeps the case of the acronym in %s', (line, word, acronym) => {
  const rules = listing(line)
  const name = rules.vocabulary[0]!.tag
  expect(texts(tag(rules, { body: `They said ${word} twice.` }, [word]))).toEqual([word])
  const found = tag(rules, { body: `They said ${word} to the ${acronym} staff.` })
  expect(found.map(({ text, ranges }) => [text, ranges.length])).toEqual([[name, 1]])
  expect(texts(typed(rules, word, acronym))).toEqual([word, name])
})

it('reads no acronym into a headline in capitals, and blocks none as a word', () => {
  expect(tag(listing('Cup of Nations = CAN'), { title: 'YES WE CAN SAYS MAYOR' })).toEqual([])
  expect(texts(typed(withBlocked(EMPTY_PROFILE.rules, ['CAN']), 'can', 'CAN'))).toEqual(['can'])
})

it('blocks the whole tag when an alias is blocked, whether it is offered or typed', () => {
  const rules = withBlocked(listing('Tramway = trams, streetcar'), ['streetcar'])
  expect(tag(rules, { title: 'The tramway gets trams' }, ['tramway', 'trams'])).toEqual([])
  expect(typed(rules, 'Tramway', 'trams', 'streetcar')).toEqual([])
})

it('holds typed tags to the vocabulary, unless it is empty', () => {
  const only = { ...EMPTY_PROFILE.rules, listedOnly: true }
  expect(texts(typed(only, 'bus', 'trams'))).toEqual(['bus', 'trams'])
  expect(texts(typed(listing('Tramway = trams', only), 'bus', 'trams'))).toEqual(['Tramway'])
})

it('forgets a spelling with the decision that brought it', () => {
  const accept = (rules: Rules, text: string, accepts: number) =>
    withVerdicts(rules, [{ tag: text, accepts, rejects: 0 }])
  const before = accept(EMPTY_PROFILE.rules, 'night buses', 1)
  const shouted = accept(before, 'NIGHT BUSES', 1)
  expect(texts(tag(shouted, { title: 'More night buses' }))).toEqual(['NIGHT BUSES'])
  expect(accept(shouted, 'NIGHT BUSES', -1)).toEqual(before)
})

it('shows the listed tags that a story is about, and not those that it only mentions', () => {
  const others = 'one two three four five six seven eight nine ten'.split(' ')
  const article = {
    title: 'Mara Velt opens the ferry port',
    body: `${others.join(' ')}. The ferry is new, and a ferry was due. A cafe in Norby is planned.`,
  }
  const rules = listing('Mara Velt\nferry\ncafe\nNorby')
  const shown = texts(worthShowing(tag(rules, article, [...others, 'ferry', 'cafe'])))
  expect(shown.filter((text) => !others.includes(text)).sort()).toEqual(['Mara Velt', 'ferry'])
  expect(shown[0]).toBe('one')
})

it('takes a final s for a plural in English alone', () => {
  const rules = withBlocked(listing('Window [id: 1]\nWindows'), ['Mar'])
  const tags = ['Window', 'Windows', 'Mars'].map((text) => ({ text }))
  expect(underRules(tags, rules, 'vi')).toEqual([{ text: 'Window', id: '1' }, ...tags.slice(1)])
  expect(underRules(tags, rules, 'en')).toEqual([{ text: 'Windows', id: '1' }])
})

it.each([
  ['by its surname', 'Mara Velt spoke. At noon Velt left, and Velt came back.', 'spoke'],
  [
    'after a title',
    'Ask Dame Mara Velt. Thank Dame Mara Velt. Hear Dame Mara Velt.',
    'Dame Mara Velt',
  ],
])('shows a listed name that the story goes on to give %s', (_, body, best) => {
  const story = storyOf({ title: 'A speech', body })
  const scores = [0.95, 0.9, 0.01]
  const ranked = [best, 'speech', 'Mara Velt'].map((text, place) => ({
    ...asPhrase(story, text, 'article'),
    type: text.endsWith('Velt') ? ('person' as const) : ('topic' as const),
    score: scores[place]!,
  }))
  const phrases = applyProfile({ rules: listing('Mara Velt') }, story, ranked, SETTING)
  expect(texts(worthShowing(phrases))).toContain('Mara Velt')
})
