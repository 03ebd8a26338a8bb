// Trains the ranker. Its two stages learn from lessons that were held out from the generator and from
// the known tags, so that they meet those as they will in use.

import * as tf from '@tensorflow/tfjs-core'
import { loadGenerator } from '../../generator/file.ts'
import { generate, type Generation } from '../../generator/generate.ts'
import { readArticle } from '../../generator/reading.ts'
import { AUTO_BEAM } from '../../generator/search.ts'
import type { Reader } from '../../languages/language.ts'
import { activateWasm } from '../../nn/backends/wasm.ts'
import { openArena } from '../../nn/kernels/wasm/arena.ts'
import { restoreArray } from '../../nn/weights.ts'
import { describeCompany } from '../../ranking/company.ts'
import { encodeRanker, openLore, type RankerFile } from '../../ranking/file.ts'
import { openScorer } from '../../ranking/network.ts'
import { gatherPool, type Pool } from '../../ranking/pool.ts'
import { shortlist } from '../../ranking/ranker.ts'
import type { Candidate } from '../../story/candidate.ts'
import { readStory, type Story } from '../../story/story.ts'
import type { GradedTag } from '../../text/standard.ts'
import { activateTrainingBackend } from '../backend.ts'
import { lotOf, type Course, type Lesson } from '../lessons.ts'
import { step, type Run } from '../run.ts'
import { fitScorer, type LabelledTable } from './fit.ts'
import { formsOf, learnLore } from './lore.ts'

export interface RankerCourse extends Course {
  /** Kept from the generator, as `dev` is. */
  heldOut: Lesson[]
}

interface Case {
  story: Story
  generation: Generation
  pool: Pool
  tags: GradedTag[]
}

/** The target of a tag's other form, where its first is on offer too. */
const SECOND_BEST = 0.8
/** Editors also paste less than a whole article, so a share of the lessons is met again as such. */
const VARIATIONS: [share: number, vary: (lesson: Lesson) => Partial<Lesson>][] = [
  [0.08, () => ({ lead: '', body: '' })],
  [0.06, () => ({ title: '' })],
  [0.14, ({ lead, body }) => ({ lead: '', body: opening(`${lead}\n${body}`.trim()) })],
]

/** `start` is a ranker to go on from. */
export async function trainRanker(
  run: Run,
  generator: Uint8Array,
  course: RankerCourse,
  reader: Reader,
  start?: RankerFile,
): Promise<Uint8Array> {
  const lessons = { train: course.heldOut.flatMap(varied), dev: course.dev }
  const generations = await step(run, 'generations', [generator, lessons], () =>
    generateAll(generator, [...lessons.train, ...lessons.dev], reader),
  )
  return step(run, 'ranker', [generator, course, start], async () => {
    const unseen = learnLore(course.train, reader, run.seed, start)
    const lore = openLore(unseen.lore)
    const cases = [...lessons.train, ...lessons.dev].map((lesson, i): Case => {
      const [story, generation] = [readStory(reader, lesson), generations[i]!]
      return { story, generation, pool: gatherPool({ story, generation, lore }), tags: lesson.tags }
    })
    const split = (tables: LabelledTable[]): Parameters<typeof fitScorer>[0] => ({
      train: tables.slice(0, lessons.train.length),
      dev: tables.slice(lessons.train.length),
    })

    await activateTrainingBackend(run.backend, run.threads)
    const alone = await fitScorer(split(cases.map(labelPool)), run.seed, start?.alone)
    const scoreAlone = openScorer(alone, await openArena())
    const ranker = { lore, types: restoreArray(unseen.types), alone: scoreAlone }
    const lists: LabelledTable[] = []
    for (const each of cases) {
      const phrases = shortlist(ranker, each.story, each.generation, each.pool, 0)
      lists.push({
        ...describeCompany(phrases, lore, each.story),
        targets: listTargets(each, phrases),
      })
    }
    const inList = await fitScorer(split(lists), run.seed, start?.inList)
    const all = learnLore([...course.train, ...course.heldOut], reader, run.seed, start)
    return encodeRanker({ ...all, alone, inList })
  })
}

function varied(lesson: Lesson): Lesson[] {
  // Other digits than those that chose it to be held out.
  let lot = (lotOf(lesson) * 2 ** 16) % 1
  const [, vary] = VARIATIONS.find(([share]) => (lot -= share) < 0) ?? []
  return vary && lesson.title && lesson.body ? [lesson, { ...lesson, ...vary(lesson) }] : [lesson]
}

/** About two sentences. */
function opening(text: string): string {
  return /^(?:[^]{20,400}?(?:[.!?](?=\s)|。)){1,2}/.exec(text)?.[0] ?? text.slice(0, 200)
}

async function generateAll(
  file: Uint8Array,
  lessons: Lesson[],
  reader: Reader,
): Promise<Generation[]> {
  await activateWasm()
  const generator = loadGenerator(file)
  const generations: Generation[] = []
  for (const lesson of lessons) {
    const { tokens, identityOf } = readStory(reader, lesson)
    const reading = readArticle(generator, tokens)
    generations.push(await generate(reading, AUTO_BEAM, identityOf))
    tf.dispose(reading.tensors)
  }
  tf.dispose(generator.network)
  return generations
}

/** For each phrase, the tag that it is a form of. */
function matchTags({ story, tags }: Case, phrases: Candidate[]): (GradedTag | undefined)[] {
  const forms = tags.flatMap((tag) =>
    formsOf(tag).map((form) => [story.identityOf(story.reader.keysOf(form)), tag] as const),
  )
  const byForm = new Map(forms.reverse())
  return phrases.map(({ identity }) => byForm.get(identity))
}

function labelPool(each: Case): LabelledTable {
  const { story, pool } = each
  const offered = new Set(pool.candidates.map(({ identity }) => identity))
  const targets = matchTags(each, pool.candidates).map((tag, i) => {
    if (!tag) return [0, 0]
    const first = story.identityOf(story.reader.keysOf(tag.text))
    const worth = first !== pool.candidates[i]!.identity && offered.has(first) ? SECOND_BEST : 1
    return [worth, tag.core ? worth : 0]
  })
  return { ...pool.table, targets }
}

/** A second form of a tag is a repeat, which no editor keeps. */
function listTargets(each: Case, phrases: Candidate[]): number[][] {
  return matchTags(each, phrases).map((tag, i, all) =>
    tag && all.indexOf(tag) === i ? [1, Number(tag.core)] : [0, 0],
  )
}
