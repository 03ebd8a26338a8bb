// The page's build decides which library this is: see ../site.ts.

declare module 'keylens' {
  export const createEngine: typeof import('../../../src/engine/index.ts').createEngine
}
