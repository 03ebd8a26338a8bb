import { useEffect, useState, type ReactNode } from 'react'
import { describeAdapter, fasterBackend, type Adapter } from '../../engine/speeds.ts'
import { useSpeeds } from '../analysis/speeds.ts'
import { ASKED_BACKEND } from '../analysis/store.ts'
import { useFormat } from '../i18n/format.ts'
import { useMessages } from '../i18n/messages.ts'

/** Which backend does the work, and why. */
export function BackendChoice(): ReactNode {
  const t = useMessages()
  const format = useFormat()
  const { speeds } = useSpeeds()
  const [found, setFound] = useState<{ adapter?: Adapter }>()
  useEffect(() => void describeAdapter().then((adapter) => setFound({ adapter })), [])
  if (!found) return null

  function reasons(adapter?: Adapter): string[] {
    const { choice } = t.speed
    if (ASKED_BACKEND) return [choice.asked(t.backends[ASKED_BACKEND])]
    if (!adapter) return [choice.noGpu]
    if (adapter.software) return [choice.software]
    if (!speeds) return [choice.pending]
    const { wasm, webgpu } = speeds
    if (!wasm || !webgpu) return [choice.failed]
    return (['single', 'batch'] as const).map((kind) =>
      choice[kind](
        t.backends[fasterBackend(speeds, kind)],
        format.milliseconds(webgpu[kind]),
        format.milliseconds(wasm),
      ),
    )
  }

  return (
    <>
      {reasons(found.adapter).map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
      {found.adapter && <p className="hint">{t.speed.adapter(found.adapter.name)}</p>}
    </>
  )
}
