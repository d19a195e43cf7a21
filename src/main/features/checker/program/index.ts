// Checks a student's Python: its source, then each function of the exercise, then whole games.
import { hash } from 'node:crypto'
import { KINDS, type Kind, type Variant } from '@shared/games'
import { item } from '@shared/lists'
import { say, t } from '@shared/messages'
import type {
  Answer,
  Finding,
  FunctionCheck,
  LogicReport,
  ProgramCheck,
} from '@shared/model/checker'
import type { Program, RunPython } from '@shared/model/python'
import { seatsIn } from '../checking'
import { EXERCISES, READERS } from '../readers'
import { rulesOf, verdictOf } from '../report'
import { checkWording } from '../wording'
import { playGames, type ProgramFindings } from './games'
import { openPython, type Facts, type Python } from './python'
import { findingsFor } from './stops'

interface Asked {
  /** The games that it may be of. */
  variants: Variant[]
  answers?: Answer[]
}

function faultsIn(functions: FunctionCheck[]): Finding[] {
  const unwritten = functions.filter(({ result }) => result === 'unwritten')
  const names = { allOf: unwritten.map(({ name }) => name) }
  const message = t('program.unwritten', { count: unwritten.length, names })
  return [
    ...functions.flatMap(({ failure }) => failure?.fault ?? []),
    ...unwritten
      .slice(0, 1)
      .map(({ lines }) => ({ line: lines?.first ?? null, code: 'unwritten', message })),
  ]
}

/** The exercise is handed out with one turn for one player, or with `main` not yet called. */
function isUnfinished({
  faults = [],
  questions = [],
  doubts = [],
  players = [],
}: Partial<LogicReport>): boolean {
  const isUnderstood =
    questions.length === 0 && doubts.every(({ code }) => ['silent', 'noThrows'].includes(code))
  return faults.length === 0 && isUnderstood && players.length < 2
}

const remarksOn = <K extends Kind>({ kind, rules }: Variant<K>, facts: Facts) =>
  EXERCISES[kind].remarks?.(facts, rules) ?? []

/** With every function right, a line that differs from the exercise's is `main`'s doing. */
function wordingRemarks({ variant, game, logic: { players = [] } }: ProgramFindings): Finding[] {
  if (!game) return []
  const { wording } = checkWording(
    { ...variant, seats: seatsIn({ players }) },
    game.text.split('\n'),
  )
  if (wording.result !== 'differs') return []
  const values = { found: wording.found || '↵', expected: wording.expected || '↵' }
  return [{ line: null, code: 'wording', message: t('program.wording', values) }]
}

async function examine(
  python: Python,
  { variants, answers = [] }: Asked,
  id: string,
): Promise<ProgramFindings> {
  const [chosen, facts] = [item(variants, 0), await python.inspect()]
  if ('stop' in facts) return { variant: chosen, logic: findingsFor(facts.stop) }

  const kind = KINDS.find((kind) => EXERCISES[kind].functions?.areIn(facts))
  const exercise = kind && EXERCISES[kind].functions
  if (!exercise) {
    const played = await playGames(python, { variants, answers, id })
    const { remarks = [], otherGame } = played.logic
    return {
      ...played,
      logic: {
        ...played.logic,
        remarks: [...remarks, ...(otherGame ? [] : remarksOn(played.variant, facts))],
      },
    }
  }

  const variant = variants.find((one) => one.kind === kind)
  if (!variant) {
    const message = t('paste.otherGame', { game: t(`${kind}.title`) })
    return {
      variant: chosen,
      logic: { doubts: [{ line: null, code: 'otherGame', message }], otherGame: kind },
    }
  }
  const functions = await exercise.check(facts, python)
  if ('stop' in functions) return { variant, logic: findingsFor(functions.stop) }
  if (functions.some(({ result }) => result !== 'right'))
    return { variant, logic: { faults: faultsIn(functions) }, functions }
  const played = await playGames(python, { variants: [variant], answers, id })
  if (isUnfinished(played.logic)) {
    const isSilent = played.logic.doubts?.some(({ code }) => code === 'silent')
    const message = t(isSilent ? 'program.printsNothing' : 'program.finishMain')
    return { ...played, functions, logic: { faults: [{ line: null, code: 'length', message }] } }
  }
  const { faults = [], remarks = [] } = played.logic
  const onWording = faults.length === 0 ? wordingRemarks(played) : []
  return { ...played, functions, logic: { ...played.logic, remarks: [...onWording, ...remarks] } }
}

export async function checkProgram(
  program: Program,
  asked: Asked,
  runPython: RunPython,
): Promise<ProgramCheck & { kind: Kind }> {
  const python = openPython(program, runPython)
  try {
    const {
      variant: { kind },
      logic: found,
      game = null,
      functions,
    } = await examine(python, asked, hash('sha256', program.source))
    const checks = rulesOf(READERS[kind].referee).map(({ code, name }) => ({
      code,
      name: say(name),
      result: 'unseen' as const,
    }))
    const nothing = {
      faults: [],
      questions: [],
      doubts: [],
      remarks: [],
      players: [],
      games: 0,
      fits: null,
      otherGame: null,
    }
    const logic = { ...nothing, checks, ...found }
    return {
      kind,
      source: program.source,
      logic: { ...logic, verdict: verdictOf(logic) },
      functions,
      game,
    }
  } finally {
    await python.close()
  }
}
