// Calls a peer in its own Python process, on one core. setup.sh installs the peers.

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import type { Article } from '../../src/text/article.ts'

export const PEERS = ['yake', 'keybert'] as const
export type PeerName = (typeof PEERS)[number]

/** The keyword arguments of the peer's `extract`. */
export type Settings = Record<string, string | number | boolean>

export interface Request {
  language: string
  settings: Settings
  articles: Article[]
  top: number
}

export interface Peer {
  /** Each article's phrases, best first. */
  extract(request: Request): Promise<string[][]>
  dispose(): Promise<void>
}

export const REQUIREMENTS = beside('requirements.txt')
const PYTHON = beside('.venv/bin/python')
const ONE_CORE = { OMP_NUM_THREADS: '1', TOKENIZERS_PARALLELISM: 'false' }

export function startPeer(name: PeerName): Peer {
  if (!existsSync(PYTHON)) throw new Error('The peers are not installed. Run bench/peers/setup.sh.')
  const child = spawn(PYTHON, [beside('serve.py'), name], {
    stdio: ['pipe', 'pipe', 'inherit'],
    env: { ...process.env, ...ONE_CORE, PYTHONUTF8: '1' },
  })
  const closed = once(child, 'close')
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]()
  return {
    async extract(request): Promise<string[][]> {
      child.stdin.write(`${JSON.stringify(request)}\n`)
      const reply = await replies.next()
      if (reply.done) throw new Error(`${name} stopped without an answer.`)
      return JSON.parse(reply.value) as string[][]
    },
    async dispose(): Promise<void> {
      child.stdin.end()
      await closed
    },
  }
}

function beside(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url))
}
