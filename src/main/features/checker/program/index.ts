// Checks a student's Python: its source, then each function of the exercise, then whole games.
import { KINDS, type Kind, type Variant } from '@shared/games'
import { item } from '@shared/lists'
import { t } from '@shared/messages'
import type {
  Answer,
  Finding,
  FunctionCheck,
  LogicReport,
  ProgramCheck,
} from '@shared/model/checker'
import type { Program, RunPython } from '@shared/model/python'
import { check } from '../check'
import { logicOf } from '../checking'
import { EXERCISES } from '../readers'
import { playGames, type Played } from './games'
import { openPython, type Facts, type Python } from './python'
import { findingsFor } from './stops'

/** These mean that Mudlark could not run a function, and not that it is wrong. */
const NOT_ITS_FAULT = ['time', 'python', 'module', 'file']

function findingsIn(functions: FunctionCheck[]): Partial<LogicReport> {
  const failures = functions.flatMap(({ failure }) => failure?.fault ?? [])
  const unwritten = functions.filter(({ result }) => result === 'unwritten')
  const names = { allOf: unwritten.map(({ name }) => name) }
  const toWrite: Finding[] = unwritten.slice(0, 1).map(({ lines }) => ({
    line: lines?.first ?? null,
    code: 'unwritten',
    message: t('program.unwritten', { count: unwritten.length, names }),
  }))
  const isDoubt = ({ code }: Finding) => NOT_ITS_FAULT.includes(code)
  return {
    faults: [...failures.filter((one) => !isDoubt(one)), ...toWrite],
    doubts: failures.filter(isDoubt),
  }
}

const remarksOn = <K extends Kind>({ kind, rules }: Variant<K>, facts: Facts) =>
  EXERCISES[kind].remarks?.(facts, rules) ?? []

async function examine(
  python: Python,
  variants: Variant[],
  answers?: Answer[],
): Promise<Played & Pick<ProgramCheck, 'functions'>> {
  const facts = await python.inspect()
  if ('stop' in facts)
    return { variant: item(variants, 0), logic: findingsFor(facts.stop), game: null }

  for (const kind of KINDS) {
    const functions = await EXERCISES[kind].checkFunctions?.(facts, python)
    if (!functions) continue
    const variant = variants.find((one) => one.kind === kind)
    if (!variant) {
      const doubts = [
        {
          line: null,
          code: 'otherGame',
          message: t('paste.otherGame', { game: t(`${kind}.title`) }),
        },
      ]
      return { variant: item(variants, 0), logic: { doubts, otherGame: kind }, game: null }
    }
    if (functions.some(({ result }) => result !== 'right'))
      return { variant, logic: findingsIn(functions), game: null, functions }
    const played = await playGames(python, [variant], answers)
    const { faults = [], questions = [], doubts = [], players = [] } = played.logic
    // The exercise is handed out with one turn for one player, which is no finished program.
    const couldRun =
      questions.every(({ code }) => code !== 'prompt') &&
      doubts.every(({ code }) => !NOT_ITS_FAULT.includes(code))
    const isUnfinished = faults.length === 0 && players.length < 2 && couldRun
    const unfinished = {
      faults: [{ line: null, code: 'length', message: t('program.finishMain') }],
      questions: [],
      doubts: [],
    }
    return { ...played, logic: { ...played.logic, ...(isUnfinished && unfinished) }, functions }
  }

  const played = await playGames(python, variants, answers)
  const more = played.logic.otherGame ? [] : remarksOn(played.variant, facts)
  return {
    ...played,
    logic: { ...played.logic, remarks: [...(played.logic.remarks ?? []), ...more] },
  }
}

/** `variants` are the games that it may be of. */
export async function checkProgram(
  program: Program,
  { variants, answers }: { variants: Variant[]; answers?: Answer[] },
  runPython: RunPython,
): Promise<ProgramCheck & { kind: Kind }> {
  const python = openPython(program, runPython)
  try {
    const { variant, logic: found, game, functions } = await examine(python, variants, answers)
    const nothingSeen = { ...logicOf(variant, [], check(variant, [])), doubts: [] }
    const logic = { ...nothingSeen, ...found }
    const { faults, questions, doubts } = logic
    const verdict =
      faults.length > 0 ? 'wrong' : questions.length + doubts.length > 0 ? 'unclear' : 'right'
    return {
      kind: variant.kind,
      source: program.source,
      logic: { ...logic, verdict },
      functions,
      game,
    }
  } finally {
    await python.close()
  }
}
