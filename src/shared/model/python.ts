// What main asks of the sandbox that runs a student's Python. Its replies are JSON, and untrusted.
import type { Answer } from './checker'
import type { Argument } from './exercise'

export const PYTHON_LIMITS = {
  /** For one request. It catches what counting steps cannot, such as one huge sum. */
  seconds: 10,
  secondsInAll: 60,
  /** Python's own heap. Going over it is a MemoryError, at its line. */
  heapMegabytes: 256,
  /** The whole process, which is then ended. */
  processMegabytes: 1000,
  linesInGame: 10_000,
  replyCharacters: 8_000_000,
}

export interface Program {
  source: string
  /** The student's own modules that it imports, by name. */
  modules: Record<string, string>
}

export type PythonTask =
  | { type: 'inspect' }
  | { type: 'calls'; name: string; calls: Argument[][] }
  /** `numbers` are the rules, for a program that asks for them. */
  | { type: 'games'; seeds: number[]; numbers: Record<string, number>; answers: Answer[] }

export type PythonRequest = PythonTask & { program: Program }

/** A sandbox starts at its first request, and a null one closes it. Each serves one program. */
export type RunPython = (sandbox: string, request: PythonRequest | null) => Promise<string>

/** The reply of a sandbox that had to be ended. */
export const lost = (cause: 'time' | 'memory' | 'crash'): string => JSON.stringify({ lost: cause })

/** What the user can tell Mudlark to type at a prompt that it does not understand. */
export const PROMPT_ANSWERS = ['enter', 'name', 'guess', 'yes', 'no', '1', '2'] as const

/** The same for a prompt in any round. */
export const promptKey = (prompt: string): string =>
  `prompt|${prompt
    .replace(/\d+/g, '#')
    .replace(/\b(Ana|Ben)\b/g, '@')
    .trim()
    .slice(0, 200)}`
