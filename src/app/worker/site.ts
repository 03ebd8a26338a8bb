// Where the app keeps its packs and its engine.

import type { Site } from './client.ts'

export const MODELS_URL = new URL('models/', document.baseURI).href

export const OWN_SITE: Site = {
  models: MODELS_URL,
  startWorker: () => new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' }),
}
