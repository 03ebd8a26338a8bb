// One worker, and one copy of each model, for all the panels of a page. It starts on first use.

// oxlint-disable-next-line import/default -- Vite answers with the built worker's path.
import workerPath from '../app/worker/engine.worker.ts?worker&url'
import { createClient, type EngineClient } from '../app/worker/client.ts'
import type { Article, DownloadProgress, Inspection, InspectOptions } from '../engine/api.ts'

/** Folders, as the page names them. */
export interface Addresses {
  /** Holds the element's built files. By default, the script's own. */
  assets?: string
  models?: string
}

interface Shared {
  client: EngineClient
  watchers: Set<(download: DownloadProgress) => void>
}

const engines = new Map<string, Shared>()

export async function inspectAt(
  addresses: Addresses,
  article: Article,
  options: InspectOptions,
  onProgress: (download: DownloadProgress) => void,
): Promise<Inspection> {
  const { client, watchers } = engineAt(addresses)
  watchers.add(onProgress)
  return client.inspect(article, options).finally(() => watchers.delete(onProgress))
}

function engineAt({ assets, models }: Addresses): Shared {
  const base = assets ? folderAt(assets) : import.meta.url
  const worker = new URL(workerPath, base)
  const packs = models ? folderAt(models) : new URL('models/', base).href
  const key = `${worker.href} ${packs}`
  if (!engines.has(key)) {
    const watchers: Shared['watchers'] = new Set()
    const client = createClient(
      { models: packs, startWorker: () => startWorker(worker) },
      { onProgress: (download) => watchers.forEach((watcher) => watcher(download)) },
    )
    engines.set(key, { client, watchers })
  }
  return engines.get(key)!
}

function folderAt(address: string): string {
  return new URL(address.replace(/\/?$/, '/'), document.baseURI).href
}

/** A worker's script must be on the page's origin, but that script may import one that is not. */
function startWorker(script: URL): Worker {
  if (script.origin === location.origin) return new Worker(script, { type: 'module' })
  const loader = new Blob([`import ${JSON.stringify(script.href)}`], { type: 'text/javascript' })
  const address = URL.createObjectURL(loader)
  const worker = new Worker(address, { type: 'module' })
  URL.revokeObjectURL(address)
  return worker
}
