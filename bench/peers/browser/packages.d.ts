// What is used of the packages that only setup.sh installs, so that a clone without them still
// type-checks the code here.

declare module '@huggingface/transformers' {
  export interface Embedder {
    (
      texts: string[],
      options: { pooling: 'mean'; normalize: boolean },
    ): Promise<{ tolist(): number[][] }>
    tokenizer: { encode(text: string): number[] }
  }
  export function pipeline(
    task: 'feature-extraction',
    model: string,
    options: { dtype: 'q8'; device: 'wasm' },
  ): Promise<Embedder>
  export const env: {
    allowLocalModels: boolean
    allowRemoteModels: boolean
    localModelPath: string
    backends: { onnx: { wasm: { wasmPaths: Record<'mjs' | 'wasm', string> } } }
  }
}

declare module 'onnxruntime-web/wasm' {
  export * from 'onnxruntime-common'
}

declare module 'onnxruntime-common' {
  export class Tensor {
    constructor(data: Float32Array, dims: number[])
    data: Float32Array
  }
  export class InferenceSession {
    static create(model: Uint8Array, options: object): Promise<InferenceSession>
    run(feeds: Record<string, Tensor>): Promise<Record<string, Tensor>>
  }
}

declare module 'onnx-proto' {
  export const onnx: {
    ModelProto: { encode(model: object): { finish(): Uint8Array } }
    TensorProto: { DataType: Record<'FLOAT' | 'INT64', number> }
    AttributeProto: { AttributeType: Record<'INT' | 'STRING', number> }
  }
}
