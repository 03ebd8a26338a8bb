import { useEffect, useRef, type RefObject } from 'react'

/**
 * Makes a list one stop for the Tab key, however long it is: the control that last had the focus, or
 * else the first. Its arrow keys must reach the others.
 */
export function useTabStop<List extends HTMLElement>(): RefObject<List | null> {
  const ref = useRef<List>(null)
  useEffect(() => {
    const list = ref.current!
    const settle = (): void => {
      const controls = [...list.querySelectorAll<HTMLElement>('button, input')]
      const stop =
        controls.find((control) => control.matches(':focus')) ??
        controls.find((control) => control.matches('[tabindex="0"]')) ??
        controls[0]
      for (const control of controls) control.tabIndex = control === stop ? 0 : -1
    }
    settle()
    const observer = new MutationObserver(settle)
    observer.observe(list, { childList: true })
    list.addEventListener('focusin', settle)
    return () => {
      observer.disconnect()
      list.removeEventListener('focusin', settle)
    }
  }, [])
  return ref
}
