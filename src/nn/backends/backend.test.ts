import { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu'
import * as tf from '@tensorflow/tfjs-core'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { chooseSoftwareGpu } from '../testing/backends.ts'
import { findAdapter } from './adapter.ts'

const sum = async () => [...(await tf.add(tf.tensor1d([1, 2]), 1).data())]
const raiseError = () => tf.backend().device.createBuffer({ size: 4, usage: 0 })

let activateBackend, checked, GpuFault

// A fault is remembered for good, so each test loads the module anew.
beforeEach(async () => {
  chooseSoftwareGpu()
  await findAdapter()
  vi.resetModules()
  ;({ activateBackend, checked, GpuFault } = await import('./backend.ts'))
})
afterEach(() => vi.restoreAllMocks())

test('Node uses wasm unless WebGPU is asked for', async () => {
  expect(await activateBackend()).toBe('wasm')
  expect(await checked(sum)).toEqual([2, 3])
  expect(await activateBackend('webgpu')).toBe('webgpu')
  expect(await checked(sum)).toEqual([2, 3])
})

test('activating a healthy backend again keeps its tensors', async () => {
  await activateBackend('webgpu')
  const tensor = tf.add(tf.tensor1d([1]), 1)
  await Promise.all([activateBackend('wasm'), activateBackend('webgpu')])
  expect(await checked(() => tensor.array())).toEqual([2])
})

test('an error of the work’s own passes through unchanged', async () => {
  await activateBackend('webgpu')
  await expect(checked(() => Promise.reject(new RangeError('mine')))).rejects.toThrow(RangeError)
})

test('a validation error fails every job that overlaps it, and wasm takes over', async () => {
  await activateBackend('webgpu')
  const jobs = await Promise.allSettled([checked(async () => raiseError()), checked(sum)])
  expect(jobs.map(({ reason }) => reason)).toEqual([expect.any(GpuFault), expect.any(GpuFault)])
  await activateBackend('wasm')
  expect(await checked(sum)).toEqual([2, 3])
})

test('a lost device is a fault, and WebGPU is not tried again', async () => {
  await activateBackend('webgpu')
  const interrupted = () => {
    tf.backend().device.destroy()
    return sum()
  }
  await expect(checked(interrupted)).rejects.toThrow(GpuFault)
  expect(await activateBackend('webgpu')).toBe('wasm')
})

test('with no adapter, WebGPU falls to wasm', async () => {
  vi.spyOn(navigator.gpu, 'requestAdapter').mockResolvedValue(null)
  expect(await activateBackend('webgpu')).toBe('wasm')
})

test.each([
  ['the GRU', /^biGru/],
  ['the GRU cell', /^gruCell/],
  ['the attention', /^attention/],
  ['the LSTM', /^lstm/],
  ['the product', /^matMul/],
  ['the selection', /^scoreBeams/],
])('a GPU that skips %s falls to wasm', async (_, key) => {
  const run = Reflect.get(WebGPUBackend.prototype, 'runWebGPUProgram')
  vi.spyOn(WebGPUBackend.prototype, 'runWebGPUProgram').mockImplementation(function (
    program,
    ...rest
  ) {
    if (key.test(program.shaderKey)) program.dispatch = [0, 0, 0]
    return run.call(this, program, ...rest)
  })
  expect(await activateBackend('webgpu')).toBe('wasm')
  expect(await checked(sum)).toEqual([2, 3])
})
