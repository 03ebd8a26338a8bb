// JSON values, which may have any shape.

export type JsonRecord = Record<string, unknown>

export function isRecord(value: unknown): value is JsonRecord {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The records of a list, or the one record that stands in its place. */
export function recordsOf(value: unknown): JsonRecord[] {
  return [value].flat(2).filter(isRecord)
}

export function stringOf(value: unknown): string {
  return typeof value === 'string' ? value : ''
}

/** As `JSON.parse`, but an id too long for a number keeps its digits, as a string. */
export function parseJson(json: string): unknown {
  const value: unknown = JSON.parse(json)
  if (!/[:,[]\s*-?\d{16}/.test(json)) return value
  return JSON.parse(
    json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|[-\d][\d.eE+-]*/g, (token) =>
      /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token,
    ),
  )
}
