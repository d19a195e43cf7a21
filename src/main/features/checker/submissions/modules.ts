// Finds the student's own modules that a program imports. No other file is ever shown to it.
import { basename, dirname, join } from 'node:path'
import type { Program } from '@shared/model/python'
import { Refusal } from '@shared/model/result'
import type { Disk } from './disk'

const MOST_MODULES = 20
const IMPORT = /^[ \t]*(?:from[ \t]+(\w+)[ \t]+import\b|import[ \t]+([\w \t,]+))/gm

/** Canvas and Moodle put the student's name first, and Canvas numbers a file that is sent again. */
const HANDED_IN = /^(?:([^_]+_(?:LATE_)?\d+)_\d+_|(.+_assignsubmission_file)_)?(.+?)(?:-\d+)?\.py$/i

export const isPython = (path: string): boolean => /\.pyw?$/i.test(path)

function partsOf(name: string) {
  const [, canvas, moodle, module] = HANDED_IN.exec(name) ?? []
  return { student: canvas ?? moodle, module }
}

const importsIn = (source: string) =>
  [...source.matchAll(IMPORT)].flatMap(
    ([, from, names = '']) =>
      from ?? names.split(',').map((one) => one.trim().split(/\s/)[0] ?? ''),
  )

/** A program with its modules, and the paths of them all. `names` are those in its folder. */
export function readProgram(
  disk: Disk,
  path: string,
  names = disk.folder(dirname(path))?.names ?? [],
) {
  const { student } = partsOf(basename(path))
  // A lone \r ends a line for Python too, and the screen must number lines as it does.
  const read = (file: string) => disk.text(file).replace(/\r\n?/g, '\n').replaceAll('\0', '')
  const program: Program = { source: read(path), modules: {} }
  const paths = [path]
  const wanted = new Set(importsIn(program.source))
  for (const module of wanted) {
    const name = names.find(
      (one) =>
        one.includes(module) && partsOf(one).module === module && partsOf(one).student === student,
    )
    if (!name || name === basename(path) || paths.length > MOST_MODULES) continue
    paths.push(join(dirname(path), name))
    try {
      const source = read(join(dirname(path), name))
      program.modules = { ...program.modules, [module]: source }
      for (const next of importsIn(source)) wanted.add(next)
    } catch (error) {
      // Python will say that the module is missing.
      if (!(error instanceof Refusal)) throw error
    }
  }
  return { program, paths }
}

/** The files of a folder that are only imported by another, and so are no programs themselves. */
export function modulesAmong(disk: Disk, folder: string, names: string[]): Set<string> {
  const modules = new Set<string>()
  const programs = names.filter(isPython)
  for (const name of programs.length > 1 ? programs : []) {
    try {
      const { program, paths } = readProgram(disk, join(folder, name), programs)
      // A classmate's program plays as soon as it is imported, and must keep its own row.
      const plays = Object.values(program.modules).some((source) =>
        /^(main\(|while |for )/m.test(source),
      )
      for (const path of plays ? [] : paths.slice(1)) modules.add(basename(path))
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
    }
  }
  return modules
}
