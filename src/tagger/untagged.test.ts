import { expect, test } from 'vitest'
import { untagged } from './untagged.ts'

const words = (body) =>
  untagged({ body })
    .map(({ text, startsWord }) => (startsWord ? ` ${text}` : text))
    .join('')
    .trim()

test('has no parts of speech or entities, and counts sentences through the fields', () => {
  const tokens = untagged({ title: 'Crue', body: 'La Seine monte. Paris attend.' })
  expect(tokens.map(({ sentence }) => sentence)).toEqual([0, 1, 1, 1, 1, 2, 2, 2])
  expect(tokens.every(({ pos, entity }) => pos === '' && entity === 'O')).toBe(true)
})

test('finds the words of Thai and Japanese', () => {
  expect(words('น้ำมันแพงมาก')).toBe('น้ำมัน แพง มาก')
  expect(words('東京の天気')).toBe('東京 の 天気')
})

test('parts an elided article from its noun, but leaves names and contractions whole', () => {
  expect(words("L'économie de l’Europe, L'Oréal, don't")).toBe(
    "L' économie de l’ Europe , L'Oréal , don't",
  )
})

test('gives offsets into the text as typed', () => {
  const body = "l'eau น้ำมันแพง  東京の天気"
  for (const { text, start, end } of untagged({ body })) expect(body.slice(start, end)).toBe(text)
})
