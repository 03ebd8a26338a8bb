// Scores a pack on lessons that it has not seen, through the engine as a user would run it.

import { createEngine, type PackLanguage } from '../engine/index.ts'
import { scoreDesk, summarizeDesk, type DeskScores } from '../evaluation/desk.ts'
import { overlap } from '../evaluation/scores.ts'
import type { Lesson } from './lessons.ts'

/** The desk figures for graded lessons; for a publisher's own tags, F1 against those. */
export async function scorePack(
  models: string,
  language: PackLanguage,
  lessons: Lesson[],
): Promise<Record<string, number>> {
  const engine = await createEngine({ models, backend: 'wasm' })
  const desk: DeskScores[] = []
  const f1 = { 'all F1@5': 0, "the default list's F1": 0 }
  for (const { title, lead, body, tags, sections } of lessons) {
    const found = await engine.inspect({ title, lead, body }, { language, runnersUp: 5 })
    const keyphrases = found.keyphrases.slice(0, found.recommended)
    desk.push(scoreDesk({ tags, sections }, { ...found, keyphrases }))
    const [texts, gold] = [found.keyphrases, tags].map((list) => list.map(({ text }) => text))
    const shareOf = (k: number): number =>
      (100 * (overlap(texts!, gold!, k)?.f1 ?? 0)) / lessons.length
    f1['all F1@5'] += shareOf(5)
    f1["the default list's F1"] += shareOf(found.recommended)
  }
  await engine.dispose()
  const isGraded = lessons.every(({ sections }) => sections.length > 0)
  const scores = Object.entries(isGraded ? summarizeDesk(desk) : f1)
  return Object.fromEntries(scores.map(([name, score]) => [name, Number(score.toFixed(1))]))
}
