// When the control that has the focus is removed or disabled, as by an undo, a browser drops the
// focus on the page. This hands it to the nearest control that is left.

/** No text box, which would open a phone's keyboard. */
const CONTROLS = 'button:enabled, a[href], input:is([type=checkbox], [type=radio]):enabled'

/** An element's ancestors from the nearest, each with the place of the child that leads to it. */
type Trail = { parent: Element; place: number }[]

export function keepFocus(): () => void {
  let last: { element: Element; trail: Trail } | undefined
  const listening = new AbortController()
  addEventListener(
    'focusin',
    ({ target }) => {
      if (target instanceof Element) last = { element: target, trail: trailOf(target) }
    },
    listening,
  )
  addEventListener(
    'pointerdown',
    ({ target }) => {
      if (target instanceof Node && !last?.element.contains(target)) last = undefined
    },
    listening,
  )
  const observer = new MutationObserver(() => {
    if (!last || (last.element.isConnected && !last.element.matches(':disabled'))) return
    const { element, trail } = last
    last = undefined
    if ([element, document.body].includes(document.activeElement!))
      nearestControl(trail)?.focus({ preventScroll: true })
  })
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] })
  return () => {
    listening.abort()
    observer.disconnect()
  }
}

/** It stops short of the page's frame, so that the focus does not follow into another page. */
function trailOf(element: Element): Trail {
  const parent = element.parentElement
  if (!parent || parent.matches('main, #root')) return []
  return [{ parent, place: [...parent.children].indexOf(element) }, ...trailOf(parent)]
}

function nearestControl(trail: Trail): HTMLElement | undefined {
  for (const { parent, place } of trail) {
    const controls = [...parent.querySelectorAll<HTMLElement>(CONTROLS)].filter((control) =>
      control.checkVisibility(),
    )
    const later = [...parent.children].slice(place)
    const next = controls.find((control) => later.some((child) => child.contains(control)))
    if (controls.length > 0) return next ?? controls.at(-1)
  }
  return undefined
}
