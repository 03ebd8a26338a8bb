// `npm run train`: trains one language's generator. Run it again to resume.

import { join } from 'node:path'
import { writeAtomically } from '../saved.ts'
import { train } from '../trainer.ts'
import { generatorCommand, startRun, type GeneratorOptions } from './command.ts'
import { generatorTask, SHIPPED } from './task.ts'

const FILES = { int8: 'generator.bin', float32: 'generator-float32.bin' }

const options = generatorCommand('train', { hidden: 96, batchTokens: 32_768, epochs: 30 })
  .parse()
  .opts<GeneratorOptions>()
const task = generatorTask(SHIPPED, await startRun(options), options, (file, precision) =>
  writeAtomically(join(options.out, FILES[precision]), file),
)
await train(task, { ...options, checkpoint: join(options.out, 'checkpoint.bin') })
