// The LSTM and its gradient as calls to their SIMD routines.

import type { LstmGradOp, LstmOp } from '../lstm.ts'
import type { Call } from './routines.ts'

export function lstmCall({ inputs, attrs }: LstmOp): Call {
  const { projected, recurrent, lengths } = inputs
  const [batch, time] = projected.shape as [number, number]
  const hidden = recurrent.shape[0]!
  return {
    routine: 'lstm',
    inputs: [projected, recurrent, lengths],
    outputShapes: [[attrs.planes, batch, time, hidden]],
    scratchFloats: hidden * (4 * hidden + 5),
    sizes: [batch, time, hidden, Number(attrs.backward), attrs.planes],
  }
}

export function lstmGradCall({ inputs, attrs }: LstmGradOp): Call {
  const { dStates, trace, transposed, lengths } = inputs
  const [batch, time, hidden] = dStates.shape as [number, number, number]
  return {
    routine: 'lstmGrad',
    inputs: [dStates, trace, transposed, lengths],
    outputShapes: [[batch, time, 4 * hidden]],
    scratchFloats: hidden * (4 * hidden + 2),
    sizes: [batch, time, hidden, Number(attrs.backward)],
  }
}
