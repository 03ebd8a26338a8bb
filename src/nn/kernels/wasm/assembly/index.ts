// The SIMD routines. They work in memory that belongs to tfjs, so they must never allocate, and
// must have no strings, arrays or other static data. Every address and stride is in bytes.

export { biGru, gruCell } from './gru'
export { biGruGrad } from './gru-gradient'
export { lstm, lstmGrad } from './lstm'
export { selectNext } from './select'
export { matMul } from './matmul'
export { tanhAll } from './tanh'
export { integerProduct, quantize } from './integer-product'
export { attention } from './softmax'
export { combine } from './arithmetic'
