// The engines of a thread take turns, so that many calls made at once neither interleave nor starve
// timers and input. A call that waits for the GPU lets the others go meanwhile.

type Queue = (() => void)[]

const starting: Queue = []
/** These go first, so that results come out as fast as calls go in. */
const resuming: Queue = []
let isTaken = false

export async function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  await take(starting)
  try {
    return await work()
  } finally {
    release()
  }
}

/** Only for the work whose turn it is. */
export async function outOfTurn<Result>(waiting: Promise<Result>): Promise<Result> {
  release()
  try {
    return await waiting
  } finally {
    await take(resuming)
  }
}

async function take(queue: Queue): Promise<void> {
  if (isTaken) await new Promise<void>((resolve) => queue.push(resolve))
  isTaken = true
  await nextTask()
}

function release(): void {
  const next = resuming.shift() ?? starting.shift()
  if (next) next()
  else isTaken = false
}

/**
 * Lets timers, input and signals in between two turns. A message is neither delayed, as a timer is,
 * nor slowed in a hidden tab.
 */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close())
    port2.postMessage(undefined)
  })
}
