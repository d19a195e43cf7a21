// Finds the student's own modules that a program imports. No other file is ever shown to it.
import { basename, dirname, join } from 'node:path'
import type { Program } from '@shared/model/python'
import { Refusal } from '@shared/model/result'
import { remembering } from '../remembering'
import type { Disk } from './disk'

const MOST_MODULES = 20
const IMPORT = /^[ \t]*(?:from[ \t]+(\w+)[ \t]+import\b|import[ \t]+([\w \t,]+))/gm

/** Canvas and Moodle put the student's name first, and Canvas numbers a file that is sent again. */
const HANDED_IN =
  /^(?:([^_]+_(?:LATE_)?\d+)_\d+_|(.+_assignsubmission_file)_)?(.+?)(?:-\d+)?\.\w+$/i

/** A file that plays by itself may be a classmate's program, and must keep its own row. */
const PLAYS = /^(main\(|while |if __name__.*:\s+main\()/m

export const isPython = (path: string): boolean => /\.pyw?$/i.test(path)

export function partsOf(name: string) {
  const [, canvas, moodle, module] = HANDED_IN.exec(name) ?? []
  return { student: canvas ?? moodle, module }
}

const importsIn = (source: string) =>
  [...source.matchAll(IMPORT)].flatMap(
    ([, from, names = '']) =>
      from ?? names.split(',').map((one) => one.trim().split(/\s/)[0] ?? ''),
  )

/** A lone \r ends a line for Python too, and the screen must number lines as it does. */
export const asSource = (text: string): string => text.replace(/\r\n?/g, '\n').replaceAll('\0', '')

const keyOf = ({ student, module }: ReturnType<typeof partsOf>) => `${student} ${module}`

/** The Python files of each folder, by student and module. A class's may be thousands. */
const pythonIn = remembering((disk: Disk) => {
  const folders = new Map<string, Map<string, string>>()
  return (folder: string) => {
    const named = (name: string) => [keyOf(partsOf(name)), name] as const
    const files =
      folders.get(folder) ?? new Map(disk.folder(folder)?.names.filter(isPython).map(named))
    folders.set(folder, files)
    return files
  }
})

/** A program with its modules, and the source of each of those by its file's name. */
export function readProgram(disk: Disk, path: string) {
  const [folder, { student }] = [dirname(path), partsOf(basename(path))]
  const program: Program = { source: asSource(disk.text(path)), modules: {} }
  const imported = new Map<string, string>()
  const wanted = new Set(importsIn(program.source))
  for (const module of wanted) {
    const name = pythonIn(disk)(folder).get(keyOf({ student, module }))
    if (!name || name === basename(path) || imported.size >= MOST_MODULES) continue
    try {
      const source = asSource(disk.text(join(folder, name)))
      imported.set(name, source)
      program.modules = { ...program.modules, [module]: source }
      for (const next of importsIn(source)) wanted.add(next)
    } catch (error) {
      // Python will say that the module is missing.
      if (!(error instanceof Refusal)) throw error
    }
  }
  return { program, imported }
}

/** Those of these files that are only imported by another, and so are no programs themselves. */
export function modulesAmong(disk: Disk, folder: string, names: string[]): Set<string> {
  const modules = new Set<string>()
  const programs = names.filter(isPython)
  for (const name of programs.length > 1 ? programs : []) {
    try {
      for (const [file, source] of readProgram(disk, join(folder, name)).imported)
        if (!PLAYS.test(source)) modules.add(file)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
    }
  }
  return programs.every((name) => modules.has(name)) ? new Set() : modules
}
