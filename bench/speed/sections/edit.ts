// What a one-word edit of a long article costs, beside a full run on the same text.

import { LANGUAGES } from '../../../src/engine/api.ts'
import { openSupply } from '../articles.ts'
import { figure, median, printTable } from '../figures.ts'
import { openEngine } from '../keylens.ts'
import { repeats } from '../options.ts'

const WORDS = 5000
const RUNS = 10
const WARM_UPS = 2

export async function afterEdit(): Promise<void> {
  const engine = await openEngine('wasm')
  const rows: string[][] = []
  for (const language of LANGUAGES) {
    const supply = await openSupply(language)
    const [other, ...articles] = supply(1 + WARM_UPS + repeats(RUNS), WORDS)
    const runs: { edit: number; full: number; isSame: boolean }[] = []
    for (const [i, article] of articles.entries()) {
      const edited = { ...article, body: withWordAdded(article.body, (i + 0.5) / articles.length) }
      await engine.call('inspect', article, {})
      const edit = await engine.call('inspect', edited, {})
      await engine.call('inspect', other!, {}) // so that nothing is remembered
      const full = await engine.call('inspect', edited, {})
      runs.push({
        edit: edit.ms,
        full: full.ms,
        isSame: edit.phrases.join() === full.phrases.join(),
      })
    }
    const timed = runs.slice(WARM_UPS)
    rows.push([
      language,
      figure(median(timed.map(({ full }) => full))),
      figure(median(timed.map(({ edit }) => edit))),
      figure(median(timed.map(({ edit, full }) => edit / full))),
      `${runs.filter(({ isSame }) => isSame).length} of ${runs.length}`,
    ])
  }
  printTable(
    `A word added to ${figure(WORDS)}, on wasm`,
    ['Language', 'Full run, ms', 'After the edit, ms', 'Share', 'Same tags'],
    rows,
  )
}

/** Doubles the first word past this share of the text. */
function withWordAdded(text: string, share: number): string {
  const at = Math.floor(share * text.length)
  return text.slice(0, at) + text.slice(at).replace(/\p{sc=Han}{2}| \p{Ll}+(?= )/u, '$&$&')
}
