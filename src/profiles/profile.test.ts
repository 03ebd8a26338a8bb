import { beforeAll, describe, expect, it } from 'vitest'
import type { TaggedArticle } from '../text/article.ts'
import { applyProfile } from './apply.ts'
import { contributionsOf, withArchive, withoutArchive } from './archives.ts'
import { likelyDuplicates } from './duplicates.ts'
import { ARCHIVE, flood, harvest, learn, SETTING, storyOf, teacher } from './fixtures/archive.ts'
import { learnArchive } from './learn.ts'
import { noticeOn } from './notice.ts'
import { EMPTY_PROFILE, FEATURE_COUNTS, type Profile, type Rules } from './profile.ts'
import { withBlocked, withListed, withVerdicts } from './rules.ts'
import { fitAndTry } from './trial.ts'

async function tag(profile: Profile, article = flood(99), scorer = SETTING) {
  const { story, ranked } = await teacher.rank(article)
  return applyProfile(profile, story, ranked, scorer).map((phrase) => ({
    ...phrase,
    text: phrase.house?.spelling ?? phrase.keys.join(' '),
  }))
}

describe('learning', { timeout: 120_000 }, () => {
  let profile: Profile
  beforeAll(async () => {
    profile = await learn(ARCHIVE)
  }, 120_000)

  it('offers house tags in house spelling, absent ones too, on their own subject only', async () => {
    const likely = (await tag(profile)).filter(({ score }) => score > 0.5)
    expect(Object.fromEntries(likely.map(({ text, ranges }) => [text, ranges.length]))).toEqual({
      'Extreme Weather': 0,
      'River Levels': 1,
    })
    expect(profile.learned!.trial.after).toBeGreaterThan(profile.learned!.trial.before + 20)
  })

  const likelyIn = async (...given: Parameters<typeof tag>) =>
    (await tag(...given)).flatMap(({ score, text }) => (score > 0.5 ? text : [])).sort()
  const namesIn = ({ learned }: Profile) => learned?.archives.map(({ name }) => name)

  it('leaves the order of another method, and another language, as it is', async () => {
    const plain = (await tag(EMPTY_PROFILE)).map(({ score }) => score)
    for (const other of [{ method: 'tfidf' }, { language: 'vi' }]) {
      const archive = { ...profile.learned!.archives[0]!, ...other }
      const phrases = await tag(withArchive(EMPTY_PROFILE, archive))
      expect(phrases.map(({ score }) => score)).toEqual(plain)
    }
  })

  it('notices another pack, and goes by its order but not by its scores', async () => {
    const { story, ranked } = await teacher.rank(flood(99))
    const other = { ...SETTING, pack: 'second' }
    const inflated = ranked.map((phrase) => ({ ...phrase, score: 0.9 + phrase.score / 10 }))
    const scores = (list: typeof ranked) =>
      applyProfile(profile, story, list, other).map(({ score }) => score)
    expect(scores(inflated)).toEqual(scores(ranked))
    expect(await likelyIn(profile, flood(99), other)).toEqual(['Extreme Weather', 'River Levels'])
    expect(noticeOn(profile, story, other, ranked)).toBe('other-pack')
    expect(noticeOn(profile, story, SETTING, ranked)).toBeUndefined()
  })

  it('adds a stray page to what it has learned, and can take it out again', async () => {
    const page = { title: 'A ferry calls at Norby', keyphrases: ['NORBY ferry', 'river levels'] }
    const both = await learn([page], profile, 'page')
    expect(await likelyIn(both)).toEqual(['Extreme Weather', 'River Levels'])
    expect(contributionsOf(both).map(({ newTags }) => newTags.length)).toEqual([4, 1])
    expect(withoutArchive(both, structuredClone(both.learned!.archives[1]!))).toEqual(profile)
  })

  it('adds up archives on different subjects', async () => {
    const days = Array.from({ length: 30 }, (_, day) => day)
    const ferry = (day: number) => ({
      title: `Ferry ${day} leaves late`,
      body: 'Passengers waited on a cold quay.',
      keyphrases: ['Sea Travel'],
    })
    const both = await learn(
      [...days.map(ferry), ...days.map((day) => harvest(day + 100))],
      profile,
    )
    expect(await likelyIn(both)).toEqual(['Extreme Weather', 'River Levels'])
    expect(await likelyIn(both, ferry(99))).toEqual(['Sea Travel'])
  })

  it('learns no article twice', async () => {
    expect(await learn(ARCHIVE.slice(0, 5), profile)).toBe(profile)
    const overlapping = await learn([ARCHIVE[0]!, flood(200)], profile, 'later')
    expect(overlapping.learned!.archives.map(({ articles }) => articles)).toEqual([60, 1])
    expect(namesIn(await learn(ARCHIVE, overlapping, 'again'))).toEqual(['later', 'again'])
  })

  it('finds likely duplicates, until they are merged', async () => {
    const names = ['Velt Group', 'VELT', 'North Sea Rail', 'NSR', 'the bus', 'bus', 'Velt shares']
    const given = await learn([
      { title: 'One', keyphrases: names },
      { title: 'Two', keyphrases: ['VELT'] },
    ])
    const pairs = (rules: Rules) =>
      likelyDuplicates({ ...given, rules }).map((pair) => pair.map((name) => name.tag).join(' = '))
    expect(pairs(given.rules)).toEqual(['VELT = Velt Group', 'North Sea Rail = NSR'])
    expect(pairs(withListed(given.rules, [{ tag: 'VELT', aliases: ['Velt Group'] }]))).toHaveLength(
      1,
    )
  })

  it('claims no gain from tags that only one article has, even if it comes twice', async () => {
    const unique = ARCHIVE.map((article, i) => ({ ...article, keyphrases: [`Dossier ${i}x`] }))
    const { trial } = (await learn([...unique, ...unique])).learned!
    expect(trial).toEqual({ articles: 2 * ARCHIVE.length, before: 0, after: 0 })
  })

  it('reads all of a large archive, and tags only a sample', async () => {
    const totals = {}
    const archive = Array.from({ length: 1500 }, (_, i) => ({
      title: `Note ${i}`,
      keyphrases: ['Notes'],
    }))
    await learnArchive(archive, teacher, [], ({ stage, done }) =>
      Object.assign(totals, { [stage]: done }),
    )
    expect(totals).toEqual({ reading: 1500, tagging: 1000 })
  })

  it('learns which form of a name the house uses, among those that the method passed over', async () => {
    const deal = (i: number) => {
      const [buyer, seller] = [`Velt${i}`, `Norby${i}`]
      const clauses = [`shares of ${buyer} rose`, `staff of ${seller} left`]
      const body = `Then ${(i % 3 ? clauses : clauses.toReversed()).join(' and ')} today.`
      return { title: `Deal ${i}`, body, keyphrases: [buyer] }
    }
    async function rank(article: TaggedArticle) {
      const { story, ranked } = await teacher.rank(article)
      const isName = ({ text }: { text: string }) => /^(velt|norby)/.test(text)
      const pooled = ranked.map(({ ranges }) => ({ range: ranges[0]!, score: 0.1, core: 0.01 }))
      return { story, ranked: ranked.filter((phrase) => !isName(phrase)), pooled }
    }
    const archive = Array.from({ length: 60 }, (_, i) => deal(i))
    const taught = await learnArchive(archive, { ...teacher, rank })
    const house = withArchive(EMPTY_PROFILE, { name: '', ...SETTING, ...taught! })
    for (const i of [99, 100]) {
      const { story, ranked, pooled } = await rank(deal(i))
      for (const pack of [SETTING.pack, 'second'])
        expect(applyProfile(house, story, ranked, { ...SETTING, pack }, pooled)[0]!.text).toBe(
          `Velt${i}`,
        )
    }
  })

  it('keeps no weights that do worse on held-out articles', () => {
    // The method's order is right, and the one feature that tells candidates apart misleads.
    const candidates = Array.from({ length: 8 }, (_, i) => ({
      kind: 'present' as const,
      features: Float32Array.from({ length: FEATURE_COUNTS.present }, (_zero, feature) =>
        feature === 0 ? i / 100 : 0,
      ),
      cues: new Uint16Array(),
      isTag: i === 0,
    }))
    const { weights, trial } = fitAndTry([{ tags: 1, offered: 8, candidates }])
    expect(weights).toBeUndefined()
    expect(trial.after).toBe(trial.before)
  })
})

describe('rules', () => {
  const article = {
    title: 'Sài Gòn mưa lớn',
    body: 'TP HCM ngập. Mưa kéo dài ở Sài Gòn.',
    keyphrases: [],
  }
  const listed = withListed(EMPTY_PROFILE.rules, [
    { tag: 'TP.HCM', aliases: ['TP HCM', 'Sài Gòn'] },
  ])
  const under = (rules: Rules) => tag({ rules }, article)
  const scoreOf = async (rules: Rules, text: string) =>
    (await under(rules)).find((phrase) => phrase.text === text)?.score

  it('gives one listed tag for all its names, with every occurrence', async () => {
    const [only, ...others] = await under({ ...listed, listedOnly: true })
    const { tokens } = storyOf(article)
    expect(others).toEqual([])
    expect(only!.text).toBe('TP.HCM')
    expect(only!.ranges.map(({ from }) => tokens[from]!.text)).toEqual(['Sài', 'TP', 'Sài'])
  })

  it('blocks a tag in any spelling and under any alias', async () => {
    const texts = (await under(withBlocked(listed, ['tphcm', 'MƯA']))).map(({ text }) => text)
    expect(texts).toContain('ngập')
    expect(texts.filter((text) => ['TP.HCM', 'sài gòn', 'mưa'].includes(text))).toEqual([])
  })

  it('raises accepted tags, lowers rejected ones, and forgets a decision taken back', async () => {
    const decide = (rules: Rules, text: string, accepts: number, rejects: number) =>
      withVerdicts(rules, [{ tag: text, accepts, rejects }])
    const plain = (await scoreOf(listed, 'mưa'))!
    expect(await scoreOf(decide(listed, 'mưa', 1, 0), 'mưa')).toBeGreaterThan(plain)
    expect(await scoreOf(decide(listed, 'mưa', 0, 1), 'mưa')).toBeLessThan(plain)
    expect(await scoreOf(decide(listed, 'Mưa lớn', 1, 0), 'Mưa lớn')).toBeGreaterThan(0.05)
    expect(decide(decide(listed, 'mưa', 1, 0), 'Mưa', -1, 0)).toEqual(listed)
  })

  it('lets a name stand for one tag only', () => {
    const merged = withListed(listed, [{ tag: 'Thành phố Hồ Chí Minh', aliases: ['TPHCM'] }])
    expect(merged.vocabulary).toEqual([
      { tag: 'Thành phố Hồ Chí Minh', aliases: ['Sài Gòn', 'TPHCM'] },
    ])
    expect(withListed(listed, [{ tag: 'Sài Gòn', aliases: [] }]).vocabulary).toEqual([
      { tag: 'TP.HCM', aliases: [] },
      { tag: 'Sài Gòn', aliases: [] },
    ])
  })
})
