// Backends for tests. WebGPU runs on the software driver that ships with Chromium, so that shaders
// are tested on machines with no GPU.

import * as tf from '@tensorflow/tfjs-core'
import { existsSync, realpathSync } from 'node:fs'
import { constants } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { findAdapter } from '../backends/adapter.ts'
import { activateWasm } from '../backends/wasm.ts'
import { findChromium } from './chromium.ts'

const RTLD_NODELETE = 0x1000

/** Points Vulkan at SwiftShader, unless a driver is already chosen. Other systems use their own. */
export function chooseSoftwareGpu(): void {
  if (process.platform !== 'linux' || process.env.VK_DRIVER_FILES) return
  const command = findChromium()
  // The command is the browser, a link to it, or a script with the browser under ../lib.
  const driver = [dirname(realpathSync(command)), join(command, '../../lib', basename(command))]
    .map((folder) => join(folder, 'vk_swiftshader_icd.json'))
    .find((file) => existsSync(file))
  if (!driver)
    throw new Error(
      `${command} has no SwiftShader. Set CHROMIUM_PATH to a Chromium that does, or VK_DRIVER_FILES to a Vulkan driver.`,
    )
  process.env.VK_DRIVER_FILES = driver
  preload(join(dirname(driver), 'libvulkan.so.1'))
}

/** A machine with no GPU often lacks Vulkan's loader too, and it is too late for LD_LIBRARY_PATH. */
function preload(library: string): void {
  try {
    process.dlopen({ exports: {} }, library, constants.dlopen.RTLD_NOW | RTLD_NODELETE)
  } catch {
    // Node always objects that the library is not an addon, but it stays loaded.
  }
}

export async function requireAdapter(): Promise<GPUAdapter> {
  chooseSoftwareGpu()
  const adapter = await findAdapter()
  if (!adapter) throw new Error('WebGPU found no adapter.')
  return adapter
}

let trainingDevice: GPUDevice | undefined

/** Activates one of tfjs's backends: wasm, or training's WebGPU with every op reaching a shader. */
export async function requireBackend(name: 'wasm' | 'webgpu'): Promise<void> {
  if (name === 'wasm') return activateWasm()
  const adapter = await requireAdapter()
  trainingDevice ??= await (await import('../backends/webgpu.ts')).startWebGpu(adapter)
  await tf.setBackend(name)
  tf.env().set('WEBGPU_CPU_FORWARD', false)
}
