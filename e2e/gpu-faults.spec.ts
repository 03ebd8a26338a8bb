// Each fault is put into the engine's worker, beneath the product's code. Each must end on wasm, with
// the very tags and scores that wasm gives, and with no other list shown on the way.

import type { Page } from '@playwright/test'
import { expect, SOFTWARE_GPU, STORM, test } from './fixtures.ts'

/** Runs in the worker. `strike` notes that the fault came; `analysing` is false during start-up. */
type Fault = (strike: () => void, analysing: () => boolean) => void

const FAULTS: Record<string, Fault> = {
  'no adapter': (strike) => {
    GPU.prototype.requestAdapter = async () => (strike(), null)
  },
  'a shader that answers wrongly': (strike) => {
    const create = Reflect.get(GPUDevice.prototype, 'createShaderModule')
    GPUDevice.prototype.createShaderModule = function ({ code }) {
      strike()
      return create.call(this, { code: code.replaceAll('exp(', 'exp2(') })
    }
  },
  'a shader that does not compile, mid-analysis': (strike, analysing) => {
    const create = Reflect.get(GPUDevice.prototype, 'createShaderModule')
    GPUDevice.prototype.createShaderModule = function ({ code }) {
      if (analysing()) strike()
      return create.call(this, { code: analysing() ? `${code} ?` : code })
    }
  },
  'NaN for an answer, mid-analysis': (strike, analysing) => {
    const map = Reflect.get(GPUBuffer.prototype, 'getMappedRange')
    GPUBuffer.prototype.getMappedRange = function (...range) {
      const bytes = map.apply(this, range)
      if (!analysing()) return bytes
      strike()
      return new Float32Array(bytes.byteLength / 4).fill(NaN).buffer
    }
  },
  'a device lost mid-analysis': (strike, analysing) => {
    const create = Reflect.get(GPUDevice.prototype, 'createCommandEncoder')
    GPUDevice.prototype.createCommandEncoder = function () {
      if (analysing()) {
        strike()
        this.destroy()
      }
      return create.call(this)
    }
  },
}

function inject(fault: Fault) {
  const get = self.fetch
  let analysing = false
  self.fetch = (url: string, options) => {
    analysing ||= url.includes('/generator.')
    return get(url, options)
  }
  fault(
    () => Object.assign(self, { struck: true }),
    () => analysing,
  )
}

/** Every distinct list, with its scores, that the page has shown since it loaded. */
const listsShown = (page: Page) => page.evaluate(() => [...window.listsShown])

function recordLists() {
  window.listsShown = new Set()
  new MutationObserver(() => {
    const items = [...document.querySelectorAll('.suggestions li')]
    if (items.length > 0) window.listsShown.add(items.map((item) => item.textContent).join())
  }).observe(document, { subtree: true, childList: true, characterData: true })
}

test.use(SOFTWARE_GPU)

let onWasm: string[] | undefined

test.beforeEach(async ({ page, desk }) => {
  await page.addInitScript(recordLists)
  await desk.storeDraft(STORM, 'thiên tai')
  if (onWasm) return
  await desk.open('/?backend=wasm')
  onWasm = await listsShown(page)
})

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`wasm takes over after ${name}`, async ({ page, context, desk }) => {
    await context.route(/engine\.worker/, async (route) => {
      const response = await route.fetch()
      const body = `(${String(inject)})(${String(fault)});${await response.text()}`
      await route.fulfill({ response, body })
    })
    await page.goto('/?backend=webgpu')
    await expect(desk.status).toContainText('with', { timeout: 150_000 })

    expect(await page.workers()[0].evaluate(() => self.struck)).toBe(true)
    await expect(desk.status).toContainText('wasm')
    expect(await listsShown(page)).toEqual(onWasm)
    await expect(page.getByRole('alert')).toHaveCount(0)
    await expect(desk.body).toHaveValue(STORM.body)
    await expect(desk.yours).toHaveText(['thiên tai'])
  })
}
