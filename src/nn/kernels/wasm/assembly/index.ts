// The SIMD routines. They work in memory that belongs to tfjs, so they must never allocate, and
// must have no strings, arrays or other static data. Every address and stride is in bytes.

export { biGru } from './gru'
export { biGruGrad } from './gru-gradient'
export { lstm, lstmGrad } from './lstm'
export { selectNext } from './select'
export { matMul } from './matmul'
export { tanhAll } from './tanh'
