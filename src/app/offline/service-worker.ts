// Serves the app and its stored packs with the network off. The packs' manifests are precached with
// the app, so one version of the app always sees one version of each pack.

import { clientsClaim } from 'workbox-core'
import { addPlugins, matchPrecache, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching'
import { registerRoute } from 'workbox-routing'
import { PACK_LANGUAGES } from '../../engine/api.ts'
import {
  dropFiles,
  listFiles,
  manifestUrl,
  openCache,
  storedLanguages,
  storedUrls,
  storeFiles,
} from './packs.ts'
import { CONTENT_SECURITY_POLICY } from './policy.ts'

// TypeScript's own types for a service worker cannot share a program with the DOM's.
declare const self: {
  __WB_MANIFEST: PrecacheEntry[]
  skipWaiting(): Promise<void>
  addEventListener(
    type: string,
    listener: (event: { data?: { type?: string }; waitUntil(work: Promise<void>): void }) => void,
  ): void
}

const models = new URL('models/', location.href).href

// A worker obeys only a policy sent as a header, which a static host cannot be asked to do.
addPlugins([
  {
    handlerWillRespond: async ({ response }) => {
      const headers = new Headers(response.headers)
      headers.append('Content-Security-Policy', CONTENT_SECURITY_POLICY)
      return new Response(response.body, { headers })
    },
  },
])
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/] })
registerRoute(
  ({ url }) => url.href.startsWith(models),
  async ({ request }) =>
    (await (await openCache(models)).match(request, { ignoreVary: true })) ?? fetch(request),
)
clientsClaim()

self.addEventListener('install', (event) => event.waitUntil(updateStoredPacks()))
self.addEventListener('activate', (event) => event.waitUntil(dropOldFiles()))
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting())
})

/** An update is offered only once it can do offline all that the old version could. */
async function updateStoredPacks(): Promise<void> {
  for (const language of await storedLanguages(models)) {
    await storeFiles(models, await listFiles(models, language))
  }
}

async function dropOldFiles(): Promise<void> {
  const current = new Set<string>()
  for (const language of PACK_LANGUAGES) {
    const manifest = await matchPrecache(manifestUrl(models, language))
    for (const { url } of await listFiles(models, language, manifest)) current.add(url)
  }
  await dropFiles(
    models,
    (await storedUrls(models)).filter((url) => !current.has(url)),
  )
}
