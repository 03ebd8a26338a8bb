/** The first `count` items of a stream, and the whole stream with those items put back. */
export async function peek<T>(
  items: AsyncGenerator<T>,
  count: number,
): Promise<[first: T[], all: AsyncGenerator<T>]> {
  const first: T[] = []
  while (first.length < count) {
    const next = await items.next()
    if (next.done) break
    first.push(next.value)
  }
  async function* all(): AsyncGenerator<T> {
    try {
      yield* first
      yield* items
    } finally {
      await items.return(undefined)
    }
  }
  return [first, all()]
}
