import { readFileSync } from 'node:fs'
import { decode, encode } from '@msgpack/msgpack'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { applyProfile } from './apply.ts'
import { withArchive } from './archives.ts'
import { decodeProfile, encodeProfile } from './file.ts'
import { ARCHIVE, flood, learn, SETTING, teacher } from './fixtures/archive.ts'
import { learnArchive } from './learn.ts'
import { noticeOn } from './notice.ts'
import type { Profile } from './profile.ts'

const STORED = new Uint8Array(readFileSync(new URL('fixtures/profile-v1.keylens', import.meta.url)))
const profile = decodeProfile(STORED) as Profile
const current = await learn(ARCHIVE.slice(0, 20), profile)
const seeded = { seed: 1, numRuns: 300 }
const place = fc.nat(STORED.length - 1)

it('opens a version 1 file, notices its age, and offers its tags by their counts', async () => {
  const { story, ranked } = await teacher.rank(flood(99))
  const phrases = applyProfile(profile, story, ranked, SETTING)
  const best = phrases.slice(0, 2).map(({ house }) => house?.spelling)
  expect(best).toEqual(['River Levels', 'Extreme Weather'])
  expect(phrases.filter(({ house }) => !house)).toMatchObject(ranked)
  expect(noticeOn(profile, story, SETTING, phrases)).toBe('other-pack')
  expect(decodeProfile(encodeProfile(profile))).toEqual(profile)
  expect(profile.rules).toEqual({
    vocabulary: [{ tag: 'TP.HCM', aliases: ['Sài Gòn'] }],
    blocklist: ['tin nóng'],
    listedOnly: false,
    verdicts: [{ tag: 'giá vàng', accepts: 2, rejects: 1 }],
  })
})

it('opens a version 2 file, and ranks as that version did', async () => {
  const file = readFileSync(new URL('fixtures/profile-v2.keylens', import.meta.url))
  const { story, ranked } = await teacher.rank(flood(99))
  const phrases = applyProfile(decodeProfile(file) as Profile, story, ranked, SETTING).slice(0, 2)
  expect(phrases.map(({ house, score }) => `${house?.spelling} ${score.toFixed(3)}`)).toEqual([
    'Extreme Weather 0.996',
    'River Levels 0.995',
  ])
})

it('keeps a version 1 archive until all of it is learned again', async () => {
  expect(current.learned!.archives).toHaveLength(2)
  expect((await learn(ARCHIVE, profile)).learned!.archives).toMatchObject([{ name: 'archive' }])
}, 60_000)

it('keeps Mar and Mars apart in a Vietnamese archive, stored or not', async () => {
  const articles = ['Mar', 'Mars'].map((tag) => ({ title: `Tin về ${tag}`, keyphrases: [tag] }))
  const taught = await learnArchive(articles, { ...teacher, language: 'vi' })
  const learned = withArchive(profile, { name: '', ...SETTING, language: 'vi', ...taught! })
  expect(taught!.tags.spellings).toEqual(['Mar', 'Mars'])
  expect(decodeProfile(encodeProfile(learned))).toEqual(learned)
})

it('holds the tags, and no other word of the articles', () => {
  const text = new TextDecoder().decode(encodeProfile(current))
  expect(text).toContain('River Levels')
  expect(text).not.toMatch(/valley|storm|bridges|harvest|market/i)
})

it('reads back what it wrote', () => {
  const text = fc.string({ unit: 'grapheme' })
  const rules = fc.record({
    vocabulary: fc.array(fc.record({ tag: text, aliases: fc.array(text) })),
    blocklist: fc.array(text),
    listedOnly: fc.boolean(),
    verdicts: fc.array(fc.record({ tag: text, accepts: fc.nat(), rejects: fc.nat() })),
  })
  const profiles = fc.record(
    { rules, learned: fc.constant(current.learned) },
    { requiredKeys: ['rules'] },
  )
  fc.assert(
    fc.property(profiles, (written) => {
      expect(decodeProfile(encodeProfile(written))).toEqual(written)
    }),
    { ...seeded, numRuns: 30 },
  )
})

it('refuses a file that is cut short, has a changed byte, or is something else', () => {
  const cut = place.map((end) => STORED.slice(0, end))
  const changed = fc
    .tuple(place, fc.integer({ min: 1, max: 255 }))
    .map(([at, bits]) => STORED.with(at, STORED[at]! ^ bits))
  fc.assert(
    fc.property(
      fc.oneof(cut, changed, fc.uint8Array()),
      (file) => typeof decodeProfile(file) === 'string',
    ),
    seeded,
  )
})

it('refuses tables that point outside themselves, though the checksum holds', () => {
  const archive = current.learned!.archives[1]!
  const { tags, precedents } = archive
  const broken = [
    { tags: { ...tags, linkTags: tags.linkTags.map(() => 9999) } },
    { tags: { ...tags, firstLinks: tags.firstLinks.with(1, 2 ** 30) } },
    { tags: { ...tags, counts: tags.counts.slice(1) } },
    { precedents: { ...precedents!, terms: precedents!.terms.map(() => 9999) } },
    { precedents: { ...precedents!, firstTags: precedents!.firstTags.slice(1) } },
  ]
  for (const change of broken) {
    expect(decodeProfile(encodeProfile(withArchive(current, { ...archive, ...change })))).toBe(
      'damaged',
    )
  }
})

it('tells a newer file from a damaged one', () => {
  expect(decodeProfile(encode({ ...(decode(STORED) as object), version: 3 }))).toBe('too-new')
})
