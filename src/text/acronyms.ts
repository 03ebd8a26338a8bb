// Case is ignored in matching, since NASA is Nasa. These are the exceptions: in capitals, each
// means something other than the everyday word.

const ACRONYMS = new Set(
  `abs ace act ai aids air aim apt arc ba bid bot cap care cat cop core crew dare dart dig dot
  era fact fan fast gap gas hip ice idea it la lax led mad map mars meat mice mob nice oil pact pal
  pet pin race ram raw rip sad safe salt sap sat sea send sin sip slim snap spa star start steam
  stem swap tan tip un ups us va vat ward was who zip`.split(/\s+/),
)

/** `key` is the token folded. */
export function isAcronym(token: string, key: string): boolean {
  return ACRONYMS.has(key) && token === token.toUpperCase()
}
