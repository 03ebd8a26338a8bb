// A process that answers each line of JSON with another.

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'

export interface Server {
  pid: number
  ask: (request: object) => Promise<unknown>
  dispose: () => Promise<void>
}

export function startServer(command: string[], environment: NodeJS.ProcessEnv = {}): Server {
  const child = spawn(command[0]!, command.slice(1), {
    stdio: ['pipe', 'pipe', 'inherit'],
    env: { ...process.env, ...environment },
  })
  const closed = once(child, 'close')
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]()
  return {
    pid: child.pid!,
    async ask(request) {
      child.stdin.write(`${JSON.stringify(request)}\n`)
      const reply = await replies.next()
      if (reply.done) throw new Error(`${command.join(' ')} stopped without an answer.`)
      return JSON.parse(reply.value) as unknown
    },
    async dispose() {
      child.stdin.end()
      await closed
    },
  }
}
