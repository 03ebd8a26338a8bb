// Faster kernels for the stock ops that the networks spend most time in. Each takes the common
// case, and returns nothing to leave the rest to tfjs's own kernel.

import type { BackendWasm } from '@tensorflow/tfjs-backend-wasm'
import * as tf from '@tensorflow/tfjs-core'
import { register } from '../register.ts'
import { type Caller, MATMUL_SCRATCH } from './routines.ts'

type Op<Inputs, Attrs> = { backend: BackendWasm; inputs: Inputs; attrs: Attrs }
type MatMulOp = Op<
  { a: tf.TensorInfo; b: tf.TensorInfo; bias?: tf.TensorInfo },
  { transposeA: boolean; transposeB: boolean; activation?: string }
>
type GatherOp = Op<Record<'x' | 'indices', tf.TensorInfo>, { axis: number; batchDims: number }>
type BinaryOp = Op<Record<'a' | 'b', tf.TensorInfo>, never>
type TanhOp = Op<{ x: tf.TensorInfo }, never>

export function speedUpStockOps(call: Caller): void {
  override(tf.BatchMatMul, (op: MatMulOp) => matMul(call, op))
  override(tf._FusedMatMul, (op: MatMulOp) => matMul(call, op))
  override(tf.Add, (op: BinaryOp) => combine(call, op, false))
  override(tf.Multiply, (op: BinaryOp) => combine(call, op, true))
  override(tf.Tanh, (op: TanhOp) => tanh(call, op))
  override(tf.GatherV2, gatherRows)
}

function override<Inputs, Attrs>(
  name: string,
  fast: (op: Op<Inputs, Attrs>) => tf.TensorInfo | undefined,
): void {
  const stock = tf.getKernel(name, 'wasm').kernelFunc
  register('wasm', name, (op: Op<Inputs, Attrs>) => fast(op) ?? stock(op as never))
}

function matMul(call: Caller, { inputs, attrs }: MatMulOp): tf.TensorInfo | undefined {
  const { a, b, bias } = inputs
  const { transposeA, transposeB, activation = 'linear' } = attrs
  const [rows, depth] = matrixShape(a, transposeA)
  const [rightDepth, columns] = matrixShape(b, transposeB)
  const batchShape = a.shape.slice(0, -2)
  const plain =
    activation === 'linear' &&
    depth === rightDepth &&
    tf.util.arraysEqual(batchShape, b.shape.slice(0, -2)) &&
    (!bias || tf.util.arraysEqual(bias.shape, [columns])) &&
    [a, b, bias ?? a].every(({ dtype }) => dtype === 'float32')
  if (!plain) return undefined

  const flags = [transposeA, transposeB, bias !== undefined].map(Number)
  return call({
    routine: 'matMul',
    inputs: [a, b, bias ?? a], // without a bias, its address is not read
    outputShapes: [[...batchShape, rows, columns]],
    scratchFloats: MATMUL_SCRATCH,
    sizes: [tf.util.sizeFromShape(batchShape), rows, depth, columns, ...flags],
  })[0]
}

function matrixShape({ shape }: tf.TensorInfo, transposed: boolean): [number, number] {
  return transposed ? [shape.at(-1)!, shape.at(-2)!] : [shape.at(-2)!, shape.at(-1)!]
}

function combine(
  call: Caller,
  { inputs: { a, b } }: BinaryOp,
  isProduct: boolean,
): tf.TensorInfo | undefined {
  const shape = tf.backend_util.assertAndGetBroadcastShape(a.shape, b.shape)
  if (shape.length > 3 || a.dtype !== 'float32' || b.dtype !== 'float32') return undefined
  return call({
    routine: 'combine',
    inputs: [a, b],
    outputShapes: [shape],
    scratchFloats: 0,
    sizes: [Number(isProduct), ...threeAxes(shape), ...byteStrides(a), ...byteStrides(b)],
  })[0]
}

function threeAxes(shape: number[]): [number, number, number] {
  return [shape.at(-3) ?? 1, shape.at(-2) ?? 1, shape.at(-1) ?? 1]
}

function byteStrides({ shape }: tf.TensorInfo): number[] {
  const axes = threeAxes(shape)
  const strides = [axes[1] * axes[2], axes[2], 1]
  return strides.map((stride, axis) =>
    axes[axis] === 1 ? 0 : stride * Float32Array.BYTES_PER_ELEMENT,
  )
}

function tanh(call: Caller, { inputs: { x } }: TanhOp): tf.TensorInfo | undefined {
  if (x.dtype !== 'float32') return undefined
  const sizes = [tf.util.sizeFromShape(x.shape)]
  return call({
    routine: 'tanhAll',
    inputs: [x],
    outputShapes: [x.shape],
    scratchFloats: 0,
    sizes,
  })[0]
}

/** tfjs's kernel works out an address for every value; this one copies whole rows. */
function gatherRows({ backend, inputs, attrs }: GatherOp): tf.TensorInfo | undefined {
  const { x, indices } = inputs
  if (attrs.axis !== 0 || attrs.batchDims !== 0 || x.dtype === 'string') return undefined
  const [tableRows, ...rowShape] = x.shape as [number, ...number[]]
  const ids = backend.readSync(indices.dataId) as Int32Array
  if (ids.some((id) => id < 0 || id >= tableRows)) return undefined

  const out = backend.makeOutput([...indices.shape, ...rowShape], x.dtype)
  const width = tf.util.sizeFromShape(rowShape)
  // Viewed only now, since making the output may have grown the heap.
  const table = backend.typedArrayFromHeap(x)
  const rows = backend.typedArrayFromHeap(out)
  ids.forEach((id, row) => rows.set(table.subarray(id * width, (id + 1) * width), row * width))
  return out
}
