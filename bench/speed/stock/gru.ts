export * from '../../../src/nn/kernels/gru.ts'
export { plainBiGru as biGru } from '../../../src/nn/kernels/reference.ts'
