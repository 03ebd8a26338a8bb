import { expect, it, vi } from 'vitest'
import { KeylensError } from '../../engine/errors.ts'
import { createCrew } from './crew.ts'

vi.stubGlobal('isSecureContext', true)

const member = (analyze: () => Promise<unknown>, atOnce = 1) => ({
  atOnce,
  analyze: vi.fn<typeof analyze>(analyze),
  dispose: vi.fn<() => void>(),
})
const answering = (name: string) => member(async () => name)

function tagFour(own, helper, rows: number) {
  const crew = createCrew(own, () => [helper])
  crew.expect(rows)
  return Promise.all([1, 2, 3, 4].map(() => crew.analyze({}))).finally(() => crew.dismiss())
}

it('shares a long batch evenly, and then stops the helpers alone', async () => {
  const [own, helper] = [answering('own'), answering('helper')]
  expect(await tagFour(own, helper, 500)).toEqual(['own', 'helper', 'own', 'helper'])
  expect(helper.dispose).toHaveBeenCalled()
  expect(own.dispose).not.toHaveBeenCalled()
})

it.each([
  ['a short batch', answering('own'), 10],
  ['a batch on a GPU', member(async () => 'own', 64), 500],
])('leaves %s to the desk’s engine', async (_, own, rows) => {
  expect(await tagFour(own, answering('helper'), rows)).not.toContain('helper')
})

it('does the rows of a helper that stops, but not a row that is at fault itself', async () => {
  const stopped = member(() => Promise.reject(new Error('The worker stopped.')))
  expect(await tagFour(answering('own'), stopped, 500)).toEqual(Array(4).fill('own'))
  const refusing = member(() => Promise.reject(new KeylensError('title-too-long', 'Too long.')))
  await expect(tagFour(answering('own'), refusing, 500)).rejects.toThrow('Too long.')
})
