import fc from 'fast-check'
import { expect, it } from 'vitest'
import { restoreArray, storeArray } from './weights.ts'

const cell = fc
  .float({ min: -100, max: 100, noNaN: true })
  .filter((x) => x === 0 || Math.abs(x) > 1e-20)
const matrices = fc.array(fc.array(cell, { minLength: 6, maxLength: 6 }), {
  minLength: 1,
  maxLength: 8,
})

it('restores each value to within half a level of its own row', () => {
  fc.assert(
    fc.property(matrices, (rows) => {
      const stored = storeArray(
        { shape: [rows.length, 6], values: Float32Array.from(rows.flat()) },
        'int8',
      )
      const { values } = restoreArray(stored)
      expect(stored.values).toHaveLength(rows.length * 6)
      rows.forEach((row, r) => {
        const level = Math.max(...row.map(Math.abs)) / 127
        row.forEach((value, c) =>
          expect(Math.abs(values[r * 6 + c] - value)).toBeLessThanOrEqual(0.501 * level),
        )
      })
    }),
    { seed: 2027 },
  )
})

it('restores vectors exactly, wherever their bytes lie in a file', () => {
  const values = Float32Array.of(0.1, -2.5, 1e-7)
  const stored = storeArray({ shape: [3], values }, 'int8')
  const misaligned = Uint8Array.of(0, ...stored.values).subarray(1)
  expect(restoreArray({ ...stored, values: misaligned }).values).toEqual(values)
})

it('refuses values or scales that are cut short or run on, rather than guess the rest', () => {
  const damage = fc.constantFrom(['float32', 'values'], ['int8', 'values'], ['int8', 'scales'])
  const growth = fc.integer({ min: -4, max: 24 }).filter((bytes) => bytes !== 0)
  fc.assert(
    fc.property(matrices, damage, growth, (rows, [precision, part], bytes) => {
      const values = Float32Array.from(rows.flat())
      const stored = storeArray({ shape: [rows.length, 6], values }, precision)
      const damaged = { ...stored, [part]: new Uint8Array(stored[part].length + bytes) }
      expect(() => restoreArray(damaged)).toThrow('shape')
    }),
    { seed: 2027 },
  )
})
