// The GPU here is a stand-in, so that it can be fast, slow or broken at will.

import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { describeAdapter, findAdapter } from '../nn/backends/adapter.ts'
import { inBatches } from './batching.ts'
import { OPENERS } from './gpu-models.ts'
import { createEngine } from './index.ts'
import { timeBackends } from './timing.ts'

vi.mock('../nn/backends/adapter.ts')
vi.mock('./timing.ts')
vi.mock('./gpu-models.ts', () => ({
  startGpu: async () => ({ destroy() {} }),
  OPENERS: { generator: vi.fn() },
}))

const ARTICLE = { title: 'Giá vàng tăng mạnh trong phiên sáng nay' }
const ADAPTER = 'Test GPU'
const FAST = { wasm: 20, webgpu: { single: 4, batch: 1 } }
const SLOW_TO_ANSWER = { wasm: 20, webgpu: { single: 100, batch: 5 } }

let engine, batches, run, loadOf

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  findAdapter.mockResolvedValue({})
  describeAdapter.mockResolvedValue({ name: ADAPTER, software: false })
  batches = []
  run = vi.fn(async (requests) => void batches.push(requests.length))
  loadOf = vi.fn(() => 0.01)
  OPENERS.generator.mockImplementation(async (_, pack) => {
    const onGpu = {
      loadOf,
      async run(requests) {
        await run(requests)
        const pass = await pack.cpuRunner().run(requests[0])
        return requests.map(() => pass)
      },
    }
    return { ...onGpu, runInBatch: inBatches(onGpu) }
  })
})

afterEach(async () => {
  await engine.dispose()
  vi.useRealTimers()
  vi.resetAllMocks()
})

const analyzeMany = (count) =>
  Promise.all(Array.from({ length: count }, () => engine.analyze(ARTICLE)))

async function backendFor(count) {
  await analyzeMany(count)
  return engine.backend
}

async function idle() {
  await vi.runAllTimersAsync()
  await vi.dynamicImportSettled()
}

async function startMeasuring(speeds?) {
  const onSpeeds = vi.fn()
  engine = await createEngine({ speeds, onSpeeds })
  expect(await backendFor(1)).toBe('wasm')
  await idle()
  return onSpeeds
}

test('Node looks for no GPU unless it is asked to', async () => {
  engine = await createEngine()
  expect(await backendFor(1)).toBe('wasm')
  await idle()
  expect(describeAdapter).not.toHaveBeenCalled()
})

test('wasm answers first, and the GPU takes over once it has been timed and has won', async () => {
  timeBackends.mockResolvedValue(FAST)
  expect(await startMeasuring()).toHaveBeenCalledWith({ adapter: ADAPTER, ...FAST })
  expect(await backendFor(1)).toBe('webgpu')
})

test('a GPU that is slow to answer gets the batches alone', async () => {
  timeBackends.mockResolvedValue(SLOW_TO_ANSWER)
  await startMeasuring()
  expect([await backendFor(1), await backendFor(32)]).toEqual(['wasm', 'webgpu'])
})

test('a disturbed timing is taken again at the next pause', async () => {
  timeBackends.mockResolvedValueOnce(undefined).mockResolvedValue(FAST)
  const onSpeeds = await startMeasuring()
  expect(await backendFor(1)).toBe('wasm')
  await idle()
  expect(onSpeeds).toHaveBeenCalledOnce()
})

test('remembered speeds spare the timing, unless they are of another adapter', async () => {
  await startMeasuring({ adapter: ADAPTER, ...FAST })
  expect(await backendFor(1)).toBe('webgpu')
  expect(timeBackends).not.toHaveBeenCalled()
  await engine.dispose()

  timeBackends.mockResolvedValue(SLOW_TO_ANSWER)
  await startMeasuring({ adapter: 'Another', ...FAST })
  expect(await backendFor(1)).toBe('wasm')
})

test('a software adapter is neither timed nor used', async () => {
  describeAdapter.mockResolvedValue({ name: ADAPTER, software: true })
  await startMeasuring()
  expect(OPENERS.generator).not.toHaveBeenCalled()
})

test('a GPU that fails its trial is reported without speeds', async () => {
  OPENERS.generator.mockRejectedValue(new Error('Wrong.'))
  expect(await startMeasuring()).toHaveBeenCalledWith({ adapter: ADAPTER })
  expect(await backendFor(1)).toBe('wasm')
})

test('overlapping calls go in batches, as large as the GPU can take', async () => {
  engine = await createEngine({ backend: 'webgpu' })
  await analyzeMany(70)
  expect(batches.splice(0)).toEqual([32, 32, 6])
  loadOf.mockReturnValue(0.4)
  await analyzeMany(5)
  expect(batches).toEqual([2, 2, 1])
})

test('an article too long for the GPU goes to wasm, and the next one comes back', async () => {
  engine = await createEngine({ backend: 'webgpu' })
  loadOf.mockReturnValueOnce(1.5)
  expect([await backendFor(1), await backendFor(1)]).toEqual(['wasm', 'webgpu'])
})

test('after a fault wasm answers the whole batch, and stays', async () => {
  engine = await createEngine({ backend: 'webgpu' })
  const [expected] = await analyzeMany(1)
  run.mockRejectedValueOnce(new Error('Lost.'))
  expect(await analyzeMany(3)).toEqual([expected, expected, expected])
  expect(await backendFor(1)).toBe('wasm')
})

test('with no adapter, asking for WebGPU gives wasm', async () => {
  findAdapter.mockResolvedValue(null)
  engine = await createEngine({ backend: 'webgpu' })
  expect([engine.backend, await backendFor(1)]).toEqual(['wasm', 'wasm'])
})
