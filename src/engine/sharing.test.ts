import { setTimeout } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { shareOut } from './sharing.ts'

const ITEMS = Array.from({ length: 300 }, (_, i) => i)

function worker(wait: () => Promise<unknown> = () => setTimeout(0)) {
  const done: number[] = []
  const work = async (item: number) => {
    done.push(item)
    await wait()
    return `result ${item}`
  }
  return { done, work }
}

async function takeAll(take: (item: number) => Promise<string>) {
  for (const item of ITEMS) expect(await take(item)).toBe(`result ${item}`)
}

it('does each item once, some here and some on each helper', async () => {
  const [own, ...helpers] = [worker(), worker(() => setTimeout(9)), worker(() => setTimeout(5))]
  await takeAll(
    shareOut(
      ITEMS,
      own.work,
      helpers.map(({ work }) => work),
    ),
  )
  const shares = [own, ...helpers].map(({ done }) => done)
  expect(shares.flat().sort((a, b) => a - b)).toEqual(ITEMS)
  expect(shares.filter(({ length }) => length === 0)).toEqual([])
})

it('does the work of a helper that fails, and gives it no more', async () => {
  const [own, broken] = [worker(), worker(() => Promise.reject(new Error('Out of memory.')))]
  await takeAll(shareOut(ITEMS, own.work, [broken.work]))
  expect(broken.done.length).toBeLessThan(20)
})

it('runs only so far ahead of a helper that is slow', async () => {
  const own = worker(async () => {})
  const take = shareOut(ITEMS, own.work, [worker(() => setTimeout(5)).work])
  await take(0)
  await take(1)
  expect(Math.max(...own.done)).toBeLessThan(ITEMS.length / 2)
})
