// Says why a program stopped, in words for a beginner.
import { t } from '@shared/messages'
import type { Finding, LogicReport, Question } from '@shared/model/checker'
import { PROMPT_ANSWERS, promptKey, PYTHON_LIMITS } from '@shared/model/python'
import type { RunStop } from './python'

const SYNTAX = ['SyntaxError', 'IndentationError', 'TabError']

export function promptQuestion(prompt: string, line: number | null): Question {
  return {
    key: promptKey(prompt),
    line,
    printed: prompt.trim(),
    code: 'prompt',
    message: t('program.prompt'),
    options: PROMPT_ANSWERS.map((answer) => ({
      answer,
      label: t('program.promptAnswer', { answer }),
    })),
  }
}

/** `isFault` is false where the program may be right, and only Mudlark cannot run it. */
export function explain(stop: RunStop): Finding & { isFault: boolean } {
  const { line } = stop
  const told = (isFault: boolean, code: string, message: string) => ({
    isFault,
    line,
    code,
    message,
  })
  const { seconds, linesInGame: lines, heapMegabytes: megabytes } = PYTHON_LIMITS
  switch (stop.type) {
    case 'endless':
      return told(true, 'endless', t('program.endless'))
    case 'flood':
      return told(true, 'endless', t('program.flood', { lines }))
    case 'memory':
      return told(true, 'memory', t('program.memory', { megabytes }))
    case 'time':
      return told(false, 'time', t('program.time', { seconds }))
    case 'slow':
      return told(false, 'time', t('program.slow'))
    case 'crash':
      return told(false, 'python', t('program.pythonStopped'))
    case 'prompt':
      return told(false, 'prompt', t('program.unexpectedInput'))
  }
  const { error, missing: name, message: detail } = stop
  if (error === 'ModuleNotFoundError')
    return { ...told(false, 'module', t('program.noModule', { name })), detail }
  if (error === 'FileNotFoundError')
    return { ...told(false, 'file', t('program.noFile', { name })), detail }
  if (error === 'MemoryError') return told(true, 'memory', t('program.memory', { megabytes }))
  return {
    ...told(true, SYNTAX.includes(error) ? 'syntax' : 'crash', t('program.error', { error })),
    detail,
  }
}

export function findingsFor(stop: RunStop): Partial<LogicReport> {
  if (stop.type === 'prompt') return { questions: [promptQuestion(stop.prompt, stop.line)] }
  const { isFault, ...finding } = explain(stop)
  return isFault ? { faults: [finding] } : { doubts: [finding] }
}
