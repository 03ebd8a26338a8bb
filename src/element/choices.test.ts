import { expect, test } from 'vitest'
import { standsFor, withEdited, withoutTag, newDraft } from '../app/draft/draft.ts'
import { EMPTY_PROFILE } from '../engine/profile.ts'
import { admit, adopt, withIds } from './choices.ts'

const rules = {
  ...EMPTY_PROFILE.rules,
  vocabulary: [{ tag: 'TP.HCM', aliases: ['Sài Gòn'], id: '42' }],
  blocklist: ['tin nóng'],
}
const tags = (...texts) => texts.map((text) => ({ text, type: 'topic' }))

test('gives a new tag its listed wording, and refuses a blocked one', () => {
  expect(admit([], tags('sài gòn', 'tin nóng', 'metro'), rules)).toEqual({
    accepted: tags('TP.HCM', 'metro'),
    refused: ['tin nóng'],
  })
})

test('leaves the tags that were there as they are, and adds no second name for one', () => {
  const before = tags('Sài Gòn', 'tin nóng')
  const { accepted } = admit(before, [...before, ...tags('TP.HCM', 'metro')], rules)
  expect(accepted).toEqual(tags('Sài Gòn', 'tin nóng', 'metro'))
})

test('keeps a tag that was reworded into a blocked one', () => {
  expect(admit(tags('metro'), tags('tin nóng'), rules).accepted).toEqual(tags('metro'))
})

test('takes an alias that was there for its listed tag, with its id', () => {
  const [tag] = adopt(['Sài Gòn'], [], rules)
  expect(standsFor(tag, 'TP.HCM')).toBe(true)
  expect(withIds([tag], rules)).toEqual([{ text: 'Sài Gòn', type: 'topic', id: '42' }])
})

test('keeps two spellings that were there apart, through edits and removals', () => {
  const draft = { ...newDraft({}), accepted: adopt(['tariff', 'tariffs', 'trade'], []) }
  const texts = ({ accepted }) => accepted.map(({ text }) => text)
  expect(texts(withEdited(draft, 2, tags('steel')[0]))).toEqual(['tariff', 'tariffs', 'steel'])
  expect(texts(withoutTag(draft, 'tariffs'))).toEqual(['tariff', 'trade'])
})
