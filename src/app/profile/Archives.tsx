// What each archive has added to the profile, and the way to remove it.

import { useEffect, useMemo, useState, type CSSProperties, type ReactNode } from 'react'
import type { LearnedArchive, Method } from '../../engine/api.ts'
import { fitsOtherPack, keyOf, type Contribution } from '../../engine/archives.ts'
import { checksumOf, type Manifest } from '../../engine/manifest.ts'
import { packLanguageOf, partsFor } from '../../engine/parts.ts'
import { contributionsOf, withoutArchive } from '../../engine/profile.ts'
import { RemoveButton } from '../controls/RemoveButton.tsx'
import { useFormat } from '../i18n/format.ts'
import { useMessages } from '../i18n/messages.ts'
import { manifestUrl } from '../offline/packs.ts'
import { MODELS_URL } from '../worker/site.ts'
import { Question } from './Question.tsx'
import { changeProfile, useProfile } from './store.ts'

const EXAMPLES = 5

export function Archives(): ReactNode {
  const t = useMessages().profile.archive
  const learned = useProfile(({ profile }) => profile?.learned)
  const contributions = useMemo(() => contributionsOf({ learned }), [learned])
  return (
    <ul className="archives" aria-label={t.list}>
      {contributions.toReversed().map((each) => (
        <Entry key={keyOf(each.archive)} {...each} />
      ))}
    </ul>
  )
}

function Entry({ archive, newTags }: Contribution): ReactNode {
  const { profile: t, tags } = useMessages()
  const format = useFormat()
  const [removing, setRemoving] = useState(false)
  const pack = usePackChecksum(archive)
  const name = archive.name || t.archive.unnamed
  const examples = newTags.slice(0, EXAMPLES).join(', ') + (newTags.length > EXAMPLES ? '…' : '')
  return (
    <li className="stack">
      <div className="archive-name">
        <h3>{name}</h3>
        <RemoveButton label={tags.remove(name)} onClick={() => setRemoving(true)} />
      </div>
      {removing && (
        <Question
          text={t.archive.confirmRemove}
          answers={{
            [t.file.discard]: () =>
              changeProfile((profile) => profile && withoutArchive(profile, archive)),
            [t.file.keep]: () => setRemoving(false),
          }}
        />
      )}
      <p>
        {t.archive.learned(
          format.count(archive.tags.spellings.length),
          format.count(archive.articles),
          format.language(archive.language),
        )}
      </p>
      {newTags.length > 0 && (
        <p className="hint">{t.archive.added(format.count(newTags.length), examples)}</p>
      )}
      {fitsOtherPack(archive, pack) ? (
        <p className="callout">{t.archive.otherPack}</p>
      ) : (
        <Scores archive={archive} />
      )}
    </li>
  )
}

function Scores({ archive: { trial } }: { archive: LearnedArchive }): ReactNode {
  const t = useMessages().profile.archive
  const format = useFormat()
  if (trial.articles === 0) return <p className="hint">{t.tooSmall}</p>
  return (
    <>
      <dl className="trial">
        {(['before', 'after'] as const).map((when) => (
          <div key={when} className={when}>
            <dt>{t.scores[when]}</dt>
            <dd style={{ '--score': trial[when] / (trial.after || 1) } as CSSProperties}>
              {format.weight(trial[when])}
            </dd>
          </div>
        ))}
      </dl>
      <p className="hint">{t.trial(format.count(trial.articles))}</p>
      {trial.after <= trial.before && <p className="callout">{t.noGain}</p>}
    </>
  )
}

/** Of the pack that would now give the scores. Empty until its manifest has been read. */
function usePackChecksum({ language, method }: LearnedArchive): string {
  const [checksum, setChecksum] = useState('')
  useEffect(() => {
    const code = packLanguageOf(language)
    if (!code) return
    fetch(manifestUrl(MODELS_URL, code))
      .then((response) => response.json() as Promise<Manifest>)
      .then((manifest) => setChecksum(checksumOf(manifest, partsFor(method as Method))))
      .catch(() => undefined) // The desk says when a pack cannot be reached.
  }, [language, method])
  return checksum
}
