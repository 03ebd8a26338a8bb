// The training loop for any network: epochs, progress, checkpoints, and early stopping on dev.
// Each epoch and step draws from its own seed, so a resumed run equals an unbroken one.

import * as tf from '@tensorflow/tfjs'
import { mapWeights } from '../nn/weights.ts'
import { startOptimizer, update, type OptimizerState } from './optimizer.ts'
import { seeded, type Random } from './random.ts'
import { restore, save } from './saved.ts'

export interface Task<Batch> {
  initialWeights(random: Random): Float32Array
  batches(random: Random): Batch[]
  loss(weights: tf.Tensor, batch: Batch, random: Random): tf.Scalar
  devLoss(weights: tf.Tensor): Promise<number>
  /** Called with the averaged weights whenever they are the best so far. */
  keep(weights: tf.Tensor): Promise<void>
}

export interface Plan {
  /** A run too short to be worth resuming needs none. */
  checkpoint?: string
  seed: number
  rate: number
  epochs: number
}

interface Position {
  epoch: number
  /** The batches of this epoch that are done. */
  batch: number
  step: number
  bestLoss: number
  /** Epochs that did not better the dev loss. Each halves the learning rate. */
  setbacks: number
}

interface Checkpoint {
  position: Position
  state: OptimizerState<Float32Array>
}

const MOST_SETBACKS = 3
const REPORT_EVERY_MS = 30_000
const SAVE_EVERY_MS = 60_000

export async function train<Batch>(task: Task<Batch>, plan: Plan): Promise<void> {
  const saved = (plan.checkpoint && (await restore<Checkpoint>(plan.checkpoint))) || {
    position: { epoch: 1, batch: 0, step: 0, bestLoss: Infinity, setbacks: 0 },
    state: startOptimizer(task.initialWeights(seeded(plan.seed))),
  }
  const at = saved.position
  let state = mapWeights(saved.state, (values): tf.Tensor => tf.tensor1d(values))
  const report = reporter(plan, at)
  const isSaveDue = timer(SAVE_EVERY_MS)

  async function checkpoint(): Promise<void> {
    if (!plan.checkpoint) return
    const vectors = await Promise.all(
      Object.entries(state).map(async ([name, vector]) => [name, await vector.data()]),
    )
    await save(plan.checkpoint, { position: at, state: Object.fromEntries(vectors) as unknown })
  }

  async function learnFrom(batch: Batch): Promise<number> {
    const random = seeded(plan.seed * 1_000_003 + ++at.step)
    const { value, next } = tf.tidy(() => {
      const { value, grad } = tf.valueAndGrad((weights) => task.loss(weights, batch, random))(
        state.weights,
      )
      return { value, next: update(state, grad, at.step, plan.rate / 2 ** at.setbacks) }
    })
    tf.dispose(state)
    state = next
    const loss = (await value.data())[0]!
    value.dispose()
    if (!Number.isFinite(loss)) throw new Error(`The loss is ${loss} at step ${at.step}.`)
    return loss
  }

  while (at.epoch <= plan.epochs && at.setbacks < MOST_SETBACKS) {
    const batches = task.batches(seeded(plan.seed * 1_000_003 - at.epoch))
    while (at.batch < batches.length) {
      report(await learnFrom(batches[at.batch++]!), batches.length)
      if (isSaveDue()) await checkpoint()
    }
    const devLoss = await task.devLoss(state.average)
    const isBest = devLoss < at.bestLoss
    console.log(
      `epoch ${at.epoch}, step ${at.step}: dev loss ${devLoss.toFixed(3)}${isBest ? ', the best so far' : ''}`,
    )
    if (isBest) await task.keep(state.average)
    at.bestLoss = Math.min(devLoss, at.bestLoss)
    Object.assign(at, { epoch: at.epoch + 1, batch: 0, setbacks: at.setbacks + Number(!isBest) })
    await checkpoint()
  }
  tf.dispose(state)
}

/** Prints the recent mean loss and the time left, now and then. */
function reporter(plan: Plan, at: Position): (loss: number, batches: number) => void {
  const [startTime, startStep] = [Date.now(), at.step]
  const isDue = timer(REPORT_EVERY_MS)
  let losses: number[] = []
  return (loss, batches) => {
    losses.push(loss)
    if (!isDue()) return
    const minutesAStep = (Date.now() - startTime) / (at.step - startStep) / 60_000
    const left = ((plan.epochs - at.epoch + 1) * batches - at.batch) * minutesAStep
    const mean = losses.reduce((sum, each) => sum + each) / losses.length
    console.log(
      `epoch ${at.epoch}, batch ${at.batch}/${batches}: loss ${mean.toFixed(3)}, at most ${Math.ceil(left)} min left`,
    )
    losses = []
  }
}

function timer(interval: number): () => boolean {
  let last = Date.now()
  return () => {
    const isDue = Date.now() - last >= interval
    if (isDue) last = Date.now()
    return isDue
  }
}
