// Spreads a long batch over the desk's engine and its helpers.

import { faultOf, mayPass, type EngineClient } from '../worker/client.ts'

export interface Crew extends Pick<EngineClient, 'analyze' | 'atOnce'> {
  /** Takes on helpers, if so many rows are still due that they will pay. */
  expect(rows: number): void
  /** Stops the helpers. */
  dismiss(): void
}

type Member = Pick<EngineClient, 'analyze' | 'dispose'>

const FEWEST_SHARED = 60
/** One row to work on, and the next. */
const ROWS_EACH = 2

export function createCrew(own: Member & Pick<EngineClient, 'atOnce'>, hire: () => Member[]): Crew {
  const inHand = new Map<Member, number>([[own, 0]])
  let helpers: Member[] | undefined

  function count(member: Member, change: number): void {
    if (inHand.has(member)) inHand.set(member, inHand.get(member)! + change)
  }

  function dismiss(helper: Member): void {
    inHand.delete(helper)
    helper.dispose()
  }

  return {
    get atOnce() {
      return Math.max(own.atOnce, ROWS_EACH * inHand.size)
    },
    expect(rows) {
      // An engine that takes many rows at once has a GPU to batch them on.
      if (helpers || rows < FEWEST_SHARED || own.atOnce > 1) return
      helpers = hire()
      for (const helper of helpers) inHand.set(helper, 0)
    },
    async analyze(article, options) {
      const [member] = [...inHand].reduce((best, each) => (each[1] < best[1] ? each : best))
      count(member, 1)
      try {
        return await member.analyze(article, options)
      } catch (error) {
        // A helper's own trouble, such as a lack of memory, is no fault of the row.
        if (member === own || options?.signal?.aborted || !mayPass(faultOf(error))) throw error
        dismiss(member)
        return await own.analyze(article, options)
      } finally {
        count(member, -1)
      }
    },
    dismiss: () => helpers?.forEach(dismiss),
  }
}
