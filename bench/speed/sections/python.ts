// Our command line against peers in Python, each held to one core.

import type { Analysis, Article } from '../../../src/engine/api.ts'
import { startPeer, type PeerName, type Request, type Settings } from '../../peers/peer.ts'
import { startServer, type Server } from '../../peers/server.ts'
import { openSupply, TYPICAL, type Supply } from '../articles.ts'
import { KEYLENS, stopwatch, timeCommand } from '../command.ts'
import { figure, median, printTable } from '../figures.ts'
import { residentMegabytes } from '../memory.ts'
import { repeats } from '../options.ts'
import { FULL_PLAN, printRace, race, type Contestant, type Plan } from '../race.ts'

const ONE_CORE = ['taskset', '--cpu-list', '0']
/** Or KeyBERT's start would wait for the model hub. */
const LAUNCHER = [
  'env',
  'HF_HUB_OFFLINE=1',
  'HF_HUB_VERBOSITY=error',
  'HF_HUB_DISABLE_PROGRESS_BARS=1',
  ...ONE_CORE,
]
const TAG = [...ONE_CORE, ...KEYLENS, 'tag', '--lang', 'vi', '--format', 'jsonl', '--jobs', '1']
const OURS = '`keylens tag`'

interface Rival {
  name: string
  settings: Settings
}

interface Contest {
  title: string
  /** Only the first also runs from start to end. */
  rivals: [Rival, ...Rival[]]
  plan: Plan
  starts: number
  fileArticles: number
}

/** What scores best on Vietnamese dev articles, of the settings that bench/accuracy tries. */
const KEYBERT: Settings = {
  candidates: 'noun 1-2-grams',
  lowercase: false,
  min_count: 2,
  title_seed: true,
  diversity: 0,
  remember: false,
}

const CONTESTS: Record<PeerName, Contest> = {
  yake: {
    title: 'Against YAKE in Python',
    rivals: [{ name: 'YAKE', settings: {} }],
    plan: { ...FULL_PLAN, 50: 60, 500: 60 },
    starts: 5,
    fileArticles: 300,
  },
  keybert: {
    title: 'Against KeyBERT in Python',
    rivals: [
      { name: 'KeyBERT, repeated nouns', settings: KEYBERT },
      { name: 'KeyBERT, all nouns', settings: { ...KEYBERT, min_count: 1 } },
    ],
    plan: FULL_PLAN,
    starts: 2,
    fileArticles: 100,
  },
}

export async function againstPython(peer: PeerName): Promise<void> {
  const supply = await openSupply()
  await oneAtATime(peer, supply)
  await wholeRuns(peer, supply)
}

function requestFor(articles: Article[], { settings }: Rival): Request {
  return { language: 'vi', settings, articles, top: 10 }
}

async function oneAtATime(peer: PeerName, supply: Supply): Promise<void> {
  const { title, rivals, plan } = CONTESTS[peer]
  const ours = startServer(TAG)
  const theirs = rivals.map(() => startPeer(peer, LAUNCHER))
  const contestants = [
    serving(OURS, 'wasm', ours, async (article) =>
      ((await ours.ask(article)) as Analysis).keyphrases.map(({ text }) => text),
    ),
    ...rivals.map((rival, i) =>
      serving(rival.name, 'native', theirs[i]!, async (article) =>
        (await theirs[i]!.extract(requestFor([article], rival))).flat(),
      ),
    ),
  ].map((contestant) => ({ ...contestant, plan }))
  const heats = await race(contestants, supply).finally(() =>
    Promise.all([ours, ...theirs].map((server) => server.dispose())),
  )
  printRace(`${title}, an article at a time`, heats)
}

function serving(
  name: string,
  adapter: string,
  { pid }: Pick<Server, 'pid'>,
  extract: (article: Article) => Promise<string[]>,
): Omit<Contestant, 'plan'> {
  return {
    name,
    adapter,
    async run(article) {
      const start = performance.now()
      const phrases = await extract(article)
      return { phrases, ms: performance.now() - start }
    },
    megabytes: async () => residentMegabytes(pid),
  }
}

async function wholeRuns(peer: PeerName, supply: Supply): Promise<void> {
  const {
    title,
    rivals: [rival],
    starts,
    fileArticles,
  } = CONTESTS[peer]
  const count = repeats(fileArticles)
  const singles = supply(repeats(starts), TYPICAL)
  const file = supply(count, TYPICAL)

  async function time(run: (articles: Article[]) => Promise<number>): Promise<number[]> {
    const times: number[] = []
    for (const article of singles) times.push(await run([article]))
    const one = median(times)
    return [one, ((await run(file)) - one) / (count - 1)]
  }
  const ours = await time((articles) => timeCommand(TAG, articles))
  const theirs = await time((articles) =>
    stopwatch(async () => {
      const server = startPeer(peer, LAUNCHER)
      await server.extract(requestFor(articles, rival))
      await server.dispose()
    }),
  )
  printTable(
    `${title}, from start to end`,
    [
      'System',
      'Adapter',
      `One article of ${TYPICAL} words, ms`,
      `Each further one of ${count}, ms`,
    ],
    [
      [OURS, 'wasm', ...ours.map(figure)],
      [rival.name, 'native', ...theirs.map(figure)],
      ['Speed-up', '', ...theirs.map((ms, i) => `${figure(ms / ours[i]!)}×`)],
    ],
  )
}
