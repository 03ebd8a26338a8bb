// Calls a peer in its own Python process, on one core. setup.sh installs the peers.

import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import type { Article } from '../../src/text/article.ts'
import { startServer, type Server } from './server.ts'

export const PEERS = ['yake', 'keybert'] as const
export type PeerName = (typeof PEERS)[number]

export function isPeer(system: string): system is PeerName {
  return PEERS.some((peer) => peer === system)
}

/** The keyword arguments of the peer's `extract`. */
export type Settings = Record<string, string | number | boolean>

export interface Request {
  language: string
  settings: Settings
  articles: Article[]
  top: number
}

export interface Peer extends Omit<Server, 'ask'> {
  /** Each article's phrases, best first. */
  extract(request: Request): Promise<string[][]>
}

export const REQUIREMENTS = beside('requirements.txt')
const PYTHON = beside('.venv/bin/python')
const ENVIRONMENT = { OMP_NUM_THREADS: '1', TOKENIZERS_PARALLELISM: 'false', PYTHONUTF8: '1' }

/** `launcher` is a command that runs the one after it, such as `taskset`. */
export function startPeer(name: PeerName, launcher: string[] = []): Peer {
  if (!existsSync(PYTHON)) throw new Error('The peers are not installed. Run bench/peers/setup.sh.')
  const { ask, ...server } = startServer(
    [...launcher, PYTHON, beside('serve.py'), name],
    ENVIRONMENT,
  )
  return { ...server, extract: (request) => ask(request) as Promise<string[][]> }
}

function beside(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url))
}
