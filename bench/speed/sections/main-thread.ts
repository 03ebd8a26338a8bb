// The longest task on the page's thread, from a trace: the long-task observer sees none under 50 ms.

import type { Page } from '@playwright/test'
import { openApp, paste, TAGS_SHOWN, textBox, timeUntil } from '../app.ts'
import { openSupply } from '../articles.ts'
import type { Tab } from '../browser.ts'
import { figure, printTable } from '../figures.ts'
import { repeats } from '../options.ts'

const WORDS = 5000
const TYPED = ' giá vàng trong nước sáng nay tăng mạnh theo đà của thế giới'
const KEYSTROKE_MS = 120
const POINTER_MOVES = 100
const LONG_TASK_MS = 50

/** Durations are in microseconds: `dur` by the clock, and `tdur` on the processor. */
interface TraceEvent {
  name: string
  tid: number
  dur?: number
  tdur?: number
  args: { name?: string }
}

export async function mainThread(): Promise<void> {
  const tab = await openApp()
  const { page } = tab
  await paste(page, (await openSupply())(1, WORDS)[0]!)
  await timeUntil(page, TAGS_SHOWN)

  // Elements are found before each trace, because Playwright searches on the page's thread.
  await textBox(page, 'Article').press('Control+End')
  const typing = await traced(tab, () => type(page))
  const heatmap = page.getByRole('img', { name: 'attention' })
  await heatmap.scrollIntoViewIfNeeded()
  const { x, y, width, height } = (await heatmap.boundingBox())!
  await page.mouse.move(x, y)
  const hovering = await traced(tab, () =>
    page.mouse.move(x + width, y + height, { steps: repeats(POINTER_MOVES) }),
  )
  printTable(
    `The page's thread, with ${figure(WORDS)} words, on wasm`,
    ['While', 'Longest task, ms', 'Most processor time, ms', `Tasks over ${LONG_TASK_MS} ms`],
    [
      ['Typing', ...typing],
      ['Hovering over the heatmap', ...hovering],
    ],
  )
}

/** With a rest after every few words, in which the new results are drawn. */
async function type(page: Page): Promise<void> {
  for (const burst of TYPED.slice(0, repeats(TYPED.length)).match(/.{1,20}/g)!) {
    await page.keyboard.type(burst, { delay: KEYSTROKE_MS })
    await timeUntil(page, TAGS_SHOWN)
  }
}

async function traced({ browser, page }: Tab, act: () => Promise<void>): Promise<string[]> {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] })
  await act()
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(() => resolve(null))))
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as {
    traceEvents: TraceEvent[]
  }
  const threads = traceEvents.filter(({ args }) => args.name === 'CrRendererMain')
  const tasks = traceEvents.filter(
    ({ name, tid }) => name === 'RunTask' && threads.some((thread) => thread.tid === tid),
  )
  const times = tasks.map(({ dur = 0 }) => dur / 1000)
  return [
    Math.max(...times),
    Math.max(...tasks.map(({ tdur = 0 }) => tdur / 1000)),
    times.filter((ms) => ms > LONG_TASK_MS).length,
  ].map(figure)
}
