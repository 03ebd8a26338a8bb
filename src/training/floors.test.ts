// Catches a pack that was broken in training. The floors are far below what the packs reach,
// since eight articles a language cannot tell a good pack from a slightly better one.

import { beforeAll, expect, it } from 'vitest'
import { gradedArticles } from '../engine/fixtures/graded.ts'
import { createEngine, LANGUAGES } from '../engine/index.ts'
import { scoreDesk, summarizeDesk } from '../evaluation/desk.ts'

const FLOORS = { 'desk F': 60, 'section right': 70, 'names typed right': 70 }

let engine
beforeAll(async () => {
  engine = await createEngine()
  return () => engine.dispose()
})

it.each(LANGUAGES)('the %s pack stays above its floors', async (language) => {
  const scores = []
  for (const { title, body, ...grades } of gradedArticles(language)) {
    scores.push(scoreDesk(grades, await engine.analyze({ title, body })))
  }
  const figures = summarizeDesk(scores)
  for (const [name, floor] of Object.entries(FLOORS)) {
    expect.soft(figures[name], name).toBeGreaterThanOrEqual(floor)
  }
})
