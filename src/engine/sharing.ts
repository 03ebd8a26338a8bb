// Shares a list of work between this thread and others, for a caller who wants the results one by
// one. This thread joins in only while the caller would otherwise wait.

export type Work<Item, Result> = (item: Item) => Promise<Result>

/** Items that a helper is given at a time, so that it has work while this thread is busy. */
const IN_HAND = 8
/** Bounds the results that wait to be taken. */
const MOST_AHEAD = 128

/**
 * `items` are those that will be asked for, in that order. Whatever a helper fails at is done by
 * `own`, and that helper gets no more.
 */
export function shareOut<Item, Result>(
  items: readonly Item[],
  own: Work<Item, Result>,
  helpers: readonly Work<Item, Result>[],
): Work<Item, Result> {
  const crew = new Set(helpers.map((work) => ({ work, inHand: 0 })))
  const started = new Map<Item, { result: Promise<Result | undefined>; isDone: boolean }>()
  let next = 0
  const hasMore = (): boolean => next < items.length && started.size < MOST_AHEAD

  function feed(): void {
    for (const helper of crew) {
      for (; helper.inHand < IN_HAND && hasMore(); helper.inHand++) {
        const item = items[next++]!
        const result = helper
          .work(item)
          .catch(() => void crew.delete(helper))
          .finally(() => {
            helper.inHand--
            task.isDone = true
          })
        const task = { result, isDone: false }
        started.set(item, task)
      }
    }
  }

  return async (item) => {
    if (items[next] === item) next++
    const task = started.get(item)
    for (feed(); task?.isDone === false && hasMore(); feed()) {
      const later = items[next++]!
      started.set(later, { result: Promise.resolve(await own(later)), isDone: true })
    }
    started.delete(item)
    return (await task?.result) ?? own(item)
  }
}
