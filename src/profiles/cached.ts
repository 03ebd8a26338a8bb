/** Opens each piece of data once. A profile is never changed in place, so its indexes stay true. */
export function cached<Data extends object, Index>(
  open: (data: Data) => Index,
): (data: Data) => Index {
  const indexes = new WeakMap<Data, Index>()
  return (data) => {
    if (!indexes.has(data)) indexes.set(data, open(data))
    return indexes.get(data)!
  }
}
