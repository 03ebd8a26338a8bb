import { setMaxListeners } from 'node:events'
import { expect, it } from 'vitest'
import { COFFEE } from './fixtures/articles.ts'
import { createEngine } from './index.ts'

it.each([
  ['with a model', COFFEE],
  [
    'without one',
    { body: 'Les vendanges ont commencé avec trois semaines d’avance en Bourgogne. '.repeat(20) },
  ],
])('lets a timeout fire over queued calls %s', async (_, article) => {
  const engine = await createEngine()
  await engine.analyze(article)
  const signal = AbortSignal.timeout(1)
  setMaxListeners(70, signal)
  const calls = Array.from({ length: 70 }, () => engine.analyze(article, { signal }))
  const outcomes = await Promise.allSettled(calls)
  expect(outcomes.at(-1)).toMatchObject({ reason: { name: 'TimeoutError' } })
  await engine.dispose()
})
