// The recent stories on this device, to reopen or delete.

import { ChevronDown, Trash2 } from 'lucide-react'
import { useId, useState, type ReactNode } from 'react'
import { RemoveButton } from '../controls/RemoveButton.tsx'
import { holdsWork, nameOf, type Draft } from '../draft/draft.ts'
import { withBodyBack } from '../draft/replacing.ts'
import { deleteStory, openStory, useDraft } from '../draft/store.ts'
import { latestFirst, MOST_STORIES, useStories } from '../draft/stories.ts'
import { useFormat } from '../i18n/format.ts'
import { useMessages } from '../i18n/messages.ts'

export function Stories(): ReactNode {
  const t = useMessages().stories
  const menu = useId()
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <button className="button" popoverTarget={menu}>
        {t.heading}
        <ChevronDown aria-hidden />
      </button>
      <div
        id={menu}
        className="menu stories"
        popover="auto"
        onBeforeToggle={({ newState }) => setOpen(newState === 'open')}
      >
        {isOpen && <StoryList menu={menu} />}
      </div>
    </>
  )
}

function StoryList({ menu }: { menu: string }): ReactNode {
  const t = useMessages().stories
  const stories = latestFirst(useStories()).filter(holdsWork)
  return (
    <>
      <ul aria-label={t.heading}>
        {stories.map((story) => (
          <Story key={story.id} story={story} menu={menu} />
        ))}
      </ul>
      <p className="hint">{stories.length > 0 ? t.kept(MOST_STORIES) : t.none}</p>
    </>
  )
}

function Story({ story, menu }: { story: Draft; menu: string }): ReactNode {
  const t = useMessages()
  const format = useFormat()
  const isOpen = useDraft(({ id }) => id === story.id)
  const { usedAt, accepted, row } = story
  const name = nameOf(withBodyBack(story).article) || t.headlines.untitled
  const details = [
    format.moment(usedAt),
    accepted.length > 0 && t.stories.tags(accepted.length),
    row && t.batch.place(row.file, row.number),
  ]
  return (
    <li aria-current={isOpen}>
      <button popoverTarget={menu} popoverTargetAction="hide" onClick={() => openStory(story)}>
        <span className="story-name">{name}</span>
        <span className="hint">{details.filter(Boolean).join(' · ')}</span>
      </button>
      <RemoveButton
        icon={Trash2}
        label={t.stories.delete(name)}
        onClick={() => deleteStory(story)}
      />
    </li>
  )
}
