const KEEP_MS = 60_000

export function download(name: string, file: Blob): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: name,
  })
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS) // the browser reads it in its own time
}
