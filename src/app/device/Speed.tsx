import { useEffect, useRef, useState, type ReactNode } from 'react'
import { BACKENDS, type Backend } from '../../engine/api.ts'
import { FaultMessage } from '../analysis/FaultMessage.tsx'
import { useFormat } from '../i18n/format.ts'
import { useMessages } from '../i18n/messages.ts'
import { faultOf, type Fault } from '../worker/client.ts'
import { measure, type Timing } from './measure.ts'

interface Measurement {
  running?: boolean
  timings: Partial<Record<Backend, Timing | 'unavailable'>>
  fault?: Fault
}

export function Speed(): ReactNode {
  const t = useMessages()
  const format = useFormat()
  const [{ running, timings, fault }, setMeasurement] = useState<Measurement>({
    timings: {},
  })
  const work = useRef<AbortController>(undefined)
  useEffect(() => () => work.current?.abort(), [])

  async function run(): Promise<void> {
    work.current = new AbortController()
    const { signal } = work.current
    let sofar: Measurement = { running: true, timings: {} }
    const report = (change: Partial<Measurement>): void =>
      setMeasurement((sofar = { ...sofar, ...change }))
    try {
      report({})
      for (const backend of BACKENDS.toReversed()) {
        report({
          timings: {
            ...sofar.timings,
            [backend]: (await measure(backend, signal)) ?? 'unavailable',
          },
        })
      }
    } catch (error) {
      report({ fault: faultOf(error) })
    }
    report({ running: false })
  }

  function cells(timing: Timing | 'unavailable' | undefined): ReactNode {
    if (typeof timing !== 'object') {
      return (
        <td colSpan={3} className="hint">
          {timing ? t.speed.unavailable : running ? t.speed.measuring : t.speed.notMeasured}
        </td>
      )
    }
    return (
      <>
        <td>{format.milliseconds(timing.medianMs)}</td>
        <td>{format.milliseconds(timing.slowestMs)}</td>
        <td>{format.count(timing.runs)}</td>
      </>
    )
  }

  return (
    <>
      <table aria-label={t.speed.heading} aria-live="polite">
        <thead>
          <tr>
            {t.speed.columns.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {BACKENDS.map((backend) => (
            <tr key={backend}>
              <th scope="row">{t.backends[backend]}</th>
              {cells(timings[backend])}
            </tr>
          ))}
        </tbody>
      </table>
      {fault && <FaultMessage fault={fault} />}
      <div className="row">
        <button className="button primary" disabled={running} onClick={() => void run()}>
          {t.speed.measure}
        </button>
      </div>
    </>
  )
}
