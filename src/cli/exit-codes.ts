export const EXIT_CODES = {
  /** Some rows or files were reported, and the others were done. */
  badInput: 1,
  usage: 2,
  /** Such as for a missing model or a full disk. */
  stopped: 3,
} as const
