import { readFileSync } from 'node:fs'
import { decode, encode } from '@msgpack/msgpack'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { applyProfile } from './apply.ts'
import { decodeProfile, encodeProfile } from './file.ts'
import { flood, SETTING, teacher } from './fixtures/archive.ts'
import type { Profile } from './profile.ts'

const STORED = new Uint8Array(readFileSync(new URL('fixtures/profile-v1.keylens', import.meta.url)))
const profile = decodeProfile(STORED) as Profile
const seeded = { seed: 1, numRuns: 300 }
const place = fc.nat(STORED.length - 1)

it('opens a version 1 file, and leaves its weights unused', async () => {
  const { story, ranked } = await teacher.rank(flood(99))
  const phrases = applyProfile(profile, story, ranked, SETTING).slice(0, 2)
  expect(phrases.map(({ score }) => score)).toEqual(ranked.slice(0, 2).map(({ score }) => score))
  expect(profile.rules).toEqual({
    vocabulary: [{ tag: 'TP.HCM', aliases: ['Sài Gòn'] }],
    blocklist: ['tin nóng'],
    listedOnly: false,
    verdicts: [{ tag: 'giá vàng', accepts: 2, rejects: 1 }],
  })
})

it('holds the tags, and no other word of the articles', () => {
  const text = new TextDecoder().decode(STORED)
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
    { rules, learned: fc.constant(profile.learned) },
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
  const { tags } = profile.learned!
  const broken = [
    { linkTags: tags.linkTags.map(() => 9999) },
    { firstLinks: tags.firstLinks.with(1, 2 ** 30) },
    { counts: tags.counts.slice(1) },
  ]
  for (const change of broken) {
    const learned = { ...profile.learned!, tags: { ...tags, ...change } }
    expect(decodeProfile(encodeProfile({ ...profile, learned }))).toBe('damaged')
  }
})

it('tells a newer file from a damaged one', () => {
  expect(decodeProfile(encode({ ...(decode(STORED) as object), version: 2 }))).toBe('too-new')
})
