// The SIMD routines. They work in memory that belongs to their caller, so they must never allocate, and
// must have no strings, arrays or other static data. Every address and stride is in bytes.

export { biGru, gruCell } from './gru'
export { biGruGrad } from './gru-gradient'
export { lstm, lstmGrad } from './lstm'
export { selectNext } from './select'
export { copyRows, matMul } from './matmul'
export { reluAll, rowMaxima, sigmoidAll, tanhAll, transpose } from './cells'
export { integerProduct, quantize, quantizeTransposed } from './integer-product'
export { attention, softmaxRows } from './softmax'
export { combine } from './arithmetic'
