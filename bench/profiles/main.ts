// `tsx bench/profiles/main.ts --data DIR [--python PATH]`: prints all F1@5 against each newsroom's
// own tags, without a profile, with one, and for Annif.

import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Option, program } from 'commander'
import { EMPTY_PROFILE, readProfile, withArchive, writeProfile } from '../../src/engine/profile.ts'
import { applyProfile } from '../../src/profiles/apply.ts'
import { learnArchive } from '../../src/profiles/learn.ts'
import type { LearnedArchive } from '../../src/profiles/profile.ts'
import { openCache } from '../accuracy/cache.ts'
import { runAnnif } from './annif.ts'
import { meanF1, NEWSROOMS, readArchive, readRows } from './newsrooms.ts'
import { cachedTeacher } from './teacher.ts'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))
const CACHE = join(ROOT, 'runs/profiles')
const SCORER = { method: 'auto', pack: 'this' }
const names = Object.keys(NEWSROOMS)

const { data, models, python, newsrooms } = program
  .requiredOption('--data <folder>', 'the corpora, in vi/ and en/')
  .option('--models <folder>', 'the packs to score', join(ROOT, 'public/models'))
  .option('--python <path>', 'a Python that has requirements.txt installed, to run Annif too')
  .addOption(new Option('--newsrooms <names...>').choices(names).default(names, 'all'))
  .parse()
  .opts<{ data: string; models: string; python?: string; newsrooms: string[] }>()

/** The archive as it is, as if another pack had taught it, and with only what format 1 holds. */
function variantsOf(archive: LearnedArchive): Record<string, LearnedArchive> {
  return {
    profile: archive,
    'fitted to another pack': { ...archive, pack: 'other' },
    'format 1': { ...archive, ranking: undefined, precedents: undefined },
  }
}

for (const name of newsrooms) {
  const newsroom = NEWSROOMS[name]!
  const { language } = newsroom
  const [archive, test] = [await readArchive(data, newsroom), await readRows(data, newsroom.test)]
  const print = (system: string, lists: string[][]): void =>
    console.log(`| ${name} | ${system} | ${meanF1(test, lists).toFixed(1)} |`)

  const teacher = await cachedTeacher(language, models, CACHE)
  const taught = (await learnArchive(archive, teacher))!
  const tagged: Awaited<ReturnType<typeof teacher.rank>>[] = []
  for (const { title, lead, body } of test)
    tagged.push(await teacher.rank({ title, lead, body, keyphrases: [] }))
  print(
    'no profile',
    tagged.map(({ ranked }) => ranked.map(({ text }) => text)),
  )

  for (const [system, variant] of Object.entries(
    variantsOf({ name, language, ...SCORER, ...taught }),
  )) {
    const file = writeProfile(withArchive(EMPTY_PROFILE, variant))
    const profile = readProfile(file)
    const lists = tagged.map(({ story, ranked, pooled }) =>
      applyProfile(profile, story, ranked, SCORER, pooled).map(
        ({ house, text }) => house?.spelling ?? text,
      ),
    )
    print(`${system} (${(file.length / 1e6).toFixed(1)} MB)`, lists)
  }
  console.error(`${name}, held out from the archive:`, taught.trial)

  if (python) {
    const cached = openCache(join(CACHE, 'annif'), false)
    const { heldOut, lists } = await runAnnif({ python, cached, language }, archive, test)
    print(`Annif, ${heldOut[0]![0]}`, lists)
    console.error(`${name}, Annif held out:`, Object.fromEntries(heldOut))
  }
}
