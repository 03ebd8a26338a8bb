import { useCallback, useState, type RefCallback } from 'react'

/** An element's width in sixteenths of a rem, so that a projector shows the same drawing, larger. */
export function useRoom(): [room: number | undefined, ref: RefCallback<HTMLElement>] {
  const [room, setRoom] = useState<number>()
  const ref = useCallback((element: HTMLElement) => {
    const observer = new ResizeObserver(() => {
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize)
      setRoom((16 * element.clientWidth) / rem)
    })
    observer.observe(element)
    return () => observer.disconnect()
  }, [])
  return [room, ref]
}
