import { expect, it } from 'vitest'
import { storyOf } from '../../story/fixtures/reading.ts'
import { phraseIdentity } from '../../text/phrases.ts'
import { affinities, countsOf, findTag, indexKnownTags } from './known-tags.ts'
import { chooseTags, startLearning } from './learn.ts'

const ARCHIVE: [body: string, tags: string[]][] = [
  ['The storm flooded the coast near Hull.', ['Weather', 'hull']],
  ['A storm hit the coast at Hull.', ['weather', 'hull']],
  ['The striker scored a goal for Hull.', ['Football', 'Goals']],
  ['A late goal by the striker won it.', ['Football']],
]
const tagLists = ARCHIVE.map(([, tags]) => tags)
const learner = startLearning(chooseTags(tagLists, 2, phraseIdentity), phraseIdentity)
for (const [body, tags] of ARCHIVE) learner.learn({ story: storyOf('en', body), tags })
const known = indexKnownTags(learner.finish())
const tagOf = (text: string) => findTag(known, phraseIdentity(text))!

it('knows the tags that were given twice, spelled with the capitals of running text', () => {
  expect(known.spellings.toSorted()).toEqual(['Football', 'Hull', 'Weather'])
})

it('counts how readily each was given', () => {
  expect(countsOf(known, tagOf('hull'))).toMatchObject({ body: 3, taggedBody: 2, taggedAbsent: 0 })
  expect(countsOf(known, tagOf('weather'))).toMatchObject({ body: 0, taggedAbsent: 2 })
})

it('links each to the words of its articles', () => {
  const cosines = affinities(known, storyOf('en', 'Another storm is coming.').tokens)
  expect(cosines[tagOf('weather')]).toBeGreaterThan(cosines[tagOf('football')])
})
