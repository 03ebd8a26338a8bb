export * from './api.ts'
export { createEngine } from './engine.ts'
export { KeylensError, type ErrorCode } from './errors.ts'
export * from './profile.ts'
