// The profile's place in the browser's storage: one record, which changes whole or not at all.

export interface Stored {
  /** New at every write, so that a tab can tell whether it has read this one. */
  revision: number
  file: Uint8Array<ArrayBuffer>
}

const DATABASE = 'keylens'
const STORE = 'profiles'
const KEY = 'current'

/**
 * Reads and writes in one transaction, so that no other tab comes between. `update` returns the
 * record that it was given to leave it, and undefined to remove it.
 */
export async function updateStored(
  update: (stored: Stored | undefined) => Stored | undefined,
): Promise<void> {
  const opening = indexedDB.open(DATABASE, 1)
  const database = await new Promise<IDBDatabase>((resolve, reject) => {
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE)
    opening.onsuccess = () => resolve(opening.result)
    opening.onerror = () => reject(opening.error)
  })
  await new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, 'readwrite', { durability: 'strict' })
    transaction.oncomplete = resolve
    transaction.onabort = () => reject(transaction.error)
    const store = transaction.objectStore(STORE)
    const reading = store.get(KEY) as IDBRequest<Stored | undefined>
    reading.onsuccess = () => {
      try {
        const updated = update(reading.result)
        if (updated === reading.result) return
        if (updated) store.put(updated, KEY)
        else store.delete(KEY)
      } catch {
        transaction.abort()
      }
    }
  }).finally(() => database.close())
}
