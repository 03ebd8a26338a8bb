// WebGPU does not throw on a failed command: the next read just returns stale numbers. This watches
// a device so that such numbers are never taken for a result.

const ERROR_FILTERS: GPUErrorFilter[] = ['validation', 'out-of-memory', 'internal']

/** The GPU failed, and whatever it holds or returns is suspect. */
export class GpuFault extends Error {
  override readonly name = 'GpuFault'
}

/** Resolves, once the commands sent so far are checked, to the first fault the device ever had. */
export type FaultCheck = () => Promise<GpuFault | undefined>

/**
 * Error scopes form a stack, so overlapping jobs could not each have their own. Instead one set is
 * always open, and each check closes it and opens the next.
 */
export function watchFaults(device: GPUDevice): FaultCheck {
  let fault: GpuFault | undefined
  let checks: Promise<unknown> = Promise.resolve()
  const record = (cause: { message: string } | null): void => {
    if (!cause || fault) return
    fault = new GpuFault(`WebGPU failed: ${cause.message}`, { cause })
    device.destroy() // gives its memory back
  }
  const openScopes = (): void => ERROR_FILTERS.forEach((filter) => device.pushErrorScope(filter))

  void device.lost.then(record)
  openScopes()
  return async () => {
    const closed = ERROR_FILTERS.map(() => device.popErrorScope().then(record, record))
    openScopes()
    checks = Promise.all([checks, ...closed]).then(() => undefined)
    await checks
    return fault
  }
}
