// Numbers and language names, written as the interface language writes them.

import { useInterfaceLanguage } from '../shell/preferences.ts'

export interface Format {
  count(value: number): string
  percent(share: number): string
  /** To three significant digits, however small. */
  weight(value: number): string
  megabytes(bytes: number): string
  milliseconds(value: number): string
  duration(seconds: number): string
  language(code: string): string
  /** A day and a time, from milliseconds since 1970. */
  moment(time: number): string
}

const formats = new Map<string, Format>()

export function useFormat(): Format {
  const ui = useInterfaceLanguage()
  if (!formats.has(ui)) formats.set(ui, formatFor(ui))
  return formats.get(ui)!
}

function formatFor(locale: string): Format {
  const number = (options: Intl.NumberFormatOptions): ((value: number) => string) => {
    const format = new Intl.NumberFormat(locale, options)
    return (value) => format.format(value)
  }
  const unit = (name: string, maximumFractionDigits = 0): ((value: number) => string) =>
    number({ style: 'unit', unit: name, maximumFractionDigits })
  const percent = number({ style: 'percent' })
  const plain = number({ minimumSignificantDigits: 3, maximumSignificantDigits: 3 })
  const tiny = number({ notation: 'scientific', maximumSignificantDigits: 3 })
  const [megabytes, minutes, seconds] = [unit('megabyte', 1), unit('minute'), unit('second')]
  const [wholeMilliseconds, tenths] = [unit('millisecond'), unit('millisecond', 1)]
  const names = new Intl.DisplayNames(locale, { type: 'language' })
  const moments = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' })
  return {
    count: number({}),
    percent: (share) => (share > 0 && share < 0.005 ? `<${percent(0.01)}` : percent(share)),
    weight: (value) => (value === 0 ? '0' : value < 1e-4 ? tiny(value) : plain(value)),
    megabytes: (bytes) => megabytes(bytes / 1e6),
    milliseconds: (value) => (value < 10 ? tenths : wholeMilliseconds)(value),
    duration: (value) => (value < 90 ? seconds(Math.ceil(value)) : minutes(value / 60)),
    language: (code) => names.of(code) ?? code,
    moment: (time) => moments.format(time),
  }
}
