import { afterEach, expect, test, vi } from 'vitest'
import { requireAdapter } from '../testing/backends.ts'
import { startGpu } from './device.ts'
import { TOP_K } from './wgsl/top-k.ts'

const SCALE = {
  name: 'scale',
  reads: { weights: 'vec4f', x: 'f32' },
  writes: { y: 'f32' },
  code: `fn run(group: vec3u) { if (lane < given.count) { y[lane] = x[lane] * weights[given.factor].x; } }`,
}
const BEST = {
  name: 'best',
  reads: { x: 'f32' },
  writes: { y: 'f32' },
  code: `${TOP_K}
    fn scoreOf(index: u32) -> f32 { return x[index]; }
    fn run(group: vec3u) { findBest(given.count, 50u); if (lane < 50u) { y[lane] = f32(best[lane].index); } }`,
}

afterEach(() => vi.restoreAllMocks())

async function start(kernel = SCALE) {
  const gpu = await startGpu(await requireAdapter())
  const compiled = await gpu.compile({ kernel })
  const weights = await gpu.upload({ factor: { shape: [1], values: Float32Array.of(2) } })
  async function run(values, { size = values.length, groups = [1] } = {}) {
    const { y } = await gpu.run({
      weights,
      given: { count: values.length },
      inputs: { x: Float32Array.from(values) },
      scratch: {},
      results: { y: size },
      dispatches: [{ kernel: compiled.kernel, groups }],
    })
    return [...y]
  }
  return { gpu, run }
}

test('runs that overlap keep their own numbers, and results start as zeros', async () => {
  const { run } = await start()
  expect(await Promise.all([run([1, 2, 3]), run([4], { size: 3 })])).toEqual([
    [2, 4, 6],
    [8, 0, 0],
  ])
})

test('a refused command fails its run and every later one', async () => {
  const { run } = await start()
  await expect(run([1], { groups: [70_000] })).rejects.toThrow('WebGPU failed')
  await expect(run([1])).rejects.toThrow('WebGPU failed')
})

test('a lost device, NaN and a shader that does not compile all throw', async () => {
  const { gpu, run } = await start()
  await expect(run([NaN])).rejects.toThrow('NaN')
  gpu.destroy()
  await expect(run([1])).rejects.toThrow()
  await expect(start({ ...SCALE, code: '?' })).rejects.toThrow('WebGPU failed')
})

test('top-k is exact with ties, and when the best all fall to a few lanes', async () => {
  const { run } = await start(BEST)
  const cases = [
    Array.from({ length: 3000 }, (_, i) => 1 + ((i * 7919) % 101)),
    Array.from({ length: 9000 }, (_, i) => (i % 256 < 20 ? 9000 + i : 1)),
  ]
  for (const scores of cases) {
    const best = [...scores.keys()].sort((a, b) => scores[b] - scores[a] || a - b).slice(0, 50)
    expect(await run(scores, { size: 50 })).toEqual(best)
  }
})
