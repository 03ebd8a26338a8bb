// Further engines for a long job, one for each spare core.

import { createClient, type EngineClient } from './client.ts'
import { OWN_SITE } from './site.ts'

/** Each holds its own copy of the models. */
const MOST_HELPERS = 3

/** A helper's worker starts with its first request. The caller disposes of them. */
export function createHelpers(): EngineClient[] {
  const spareCores = (globalThis.navigator?.hardwareConcurrency ?? 1) - 1
  return Array.from({ length: Math.min(spareCores, MOST_HELPERS) }, () =>
    createClient(OWN_SITE, { backend: 'wasm' }),
  )
}
