// The paper's four systems, which are one network with different word vectors and switches.

import type { VectorKind } from '../vectors/model.ts'

export const VARIANTS = {
  aspm: { vectors: 'sat-added', pointer: true },
  spm: { vectors: 'sat', pointer: true },
  pointer: { vectors: 'skipgram', pointer: true },
  attention: { vectors: 'skipgram', pointer: false },
} satisfies Record<string, { vectors: VectorKind; pointer: boolean }>

export type Variant = keyof typeof VARIANTS
