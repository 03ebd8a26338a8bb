import type { ReactNode } from 'react'
import { METHODS, type Method } from '../../engine/api.ts'
import { chooseMethod, useAnalysis } from '../analysis/store.ts'
import { useMessages } from '../i18n/messages.ts'

export function MethodPicker(): ReactNode {
  const t = useMessages()
  const method = useAnalysis((analysis) => analysis.method)
  return (
    <label className="method-picker hint" title={t.methods.list[method].about}>
      {t.tags.method}
      <select
        className="quiet-select"
        value={method}
        onChange={({ target }) => chooseMethod(target.value as Method)}
      >
        {METHODS.map((name) => (
          <option key={name} value={name}>
            {t.methods.list[name].name}
          </option>
        ))}
      </select>
    </label>
  )
}
