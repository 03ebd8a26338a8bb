import { beforeAll, describe, expect, it } from 'vitest'
import { applyProfile } from './apply.ts'
import { ARCHIVE, flood, SETTING, storyOf, teacher } from './fixtures/archive.ts'
import { learnHouse } from './learn.ts'
import { EMPTY_PROFILE, type Profile, type Rules } from './profile.ts'
import { withBlocked, withListed, withVerdicts } from './rules.ts'
import { fitAndTry } from './trial.ts'

async function tag(profile: Profile, article = flood(99)) {
  const { story, ranked } = await teacher.rank(article)
  return applyProfile(profile, story, ranked, SETTING).map((phrase) => ({
    ...phrase,
    text: phrase.house?.spelling ?? phrase.keys.join(' '),
  }))
}

describe('learning', () => {
  let profile: Profile
  beforeAll(async () => {
    profile = { ...EMPTY_PROFILE, learned: { ...SETTING, ...(await learnHouse(ARCHIVE, teacher)) } }
  })

  it('offers house tags in house spelling, absent ones too, on their own subject only', async () => {
    const likely = (await tag(profile)).filter(({ score }) => score > 0.5)
    expect(Object.fromEntries(likely.map(({ text, ranges }) => [text, ranges.length]))).toEqual({
      'Extreme Weather': 0,
      'River Levels': 1,
    })
    expect(profile.learned!.trial.after).toBeGreaterThan(profile.learned!.trial.before + 20)
  })

  it('leaves the order of another method, and another language, as it is', async () => {
    const plain = (await tag(EMPTY_PROFILE)).map(({ score }) => score)
    for (const other of [{ method: 'tfidf' }, { language: 'vi' }, { pack: 'second' }]) {
      const phrases = await tag({ ...profile, learned: { ...profile.learned!, ...other } })
      expect(phrases.map(({ score }) => score)).toEqual(plain)
    }
  })

  it('claims no gain from tags that only one article has, even if it comes twice', async () => {
    const unique = ARCHIVE.map((article, i) => ({ ...article, keyphrases: [`Dossier ${i}x`] }))
    const { trial } = await learnHouse([...unique, ...unique], teacher)
    expect(trial).toEqual({ articles: 2 * ARCHIVE.length, before: 0, after: 0 })
  })

  it('reads all of a large archive, and tags only a sample', async () => {
    const totals = {}
    const archive = Array.from({ length: 1500 }, (_, i) => ({
      title: `Note ${i}`,
      keyphrases: ['Notes'],
    }))
    await learnHouse(archive, teacher, ({ stage, done }) =>
      Object.assign(totals, { [stage]: done }),
    )
    expect(totals).toEqual({ reading: 1500, tagging: 1000 })
  })

  it('keeps no weights that do worse on held-out articles', () => {
    // The method's order is right, and the one feature that tells candidates apart misleads.
    const candidates = Array.from({ length: 8 }, (_, i) => ({
      kind: 'present' as const,
      features: Float32Array.from({ length: 42 }, (_zero, feature) =>
        feature === 0 ? i / 100 : 0,
      ),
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
