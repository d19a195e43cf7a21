import { readdirSync } from 'node:fs'
import { relative, sep } from 'node:path'
import { fileImported, wayBetween } from './imports.js'

/** @param {string} path */
const foldersIn = (path) =>
  readdirSync(path, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  )

/** @param {string} parent @param {string[][]} lines */
const under = (parent, ...lines) => lines.map((line) => line.map((name) => `${parent}/${name}`))

/** Each process's folders, from the top. One may import itself, lower lines and `shared`. */
const LAYERS = new Map([
  [
    'main',
    [
      ['ipc'],
      ['shell', 'jobs'],
      ...under(
        'features',
        ['checker', 'play', 'print', 'settings', 'transfer'],
        ['bin', 'classes', 'history', 'lab'],
        ['knockout', 'players'],
        ['context', 'tables'],
      ),
      ['files'],
      ['storage'],
      ['engine', 'work'],
    ],
  ],
  [
    'renderer',
    [
      ['app'],
      ...under(
        'screens',
        ['print'],
        ['bin', 'checker', 'help', 'history', 'knockout', 'lab', 'play', 'players', 'settings'],
        ['classes'],
        ['transfer'],
      ),
      ['table'],
      ['games'],
      ['ui'],
      ['state'],
    ],
  ],
])

const KINDS = foldersIn('src/main/engine')

/** The only files that list the games. */
const TABLES = [
  'main/engine/games',
  'main/features/checker/wording/patterns',
  'main/features/checker/readers',
  'main/features/lab/games',
  'main/features/play/demonstrations',
  'renderer/games/views',
  'renderer/games/posters',
  'shared/games/index',
]

/** @param {string} path */
function placeOf(path) {
  const parts = relative('src', path).replace(/\.ts$/, '').split(sep)
  const [process = '', top = ''] = parts
  const folder = ['features', 'screens'].includes(top) ? parts.slice(1, 3).join('/') : top
  const line = LAYERS.get(process)?.findIndex((names) => names.includes(folder)) ?? -1
  const kind = KINDS.find((kind) => parts.includes(kind))
  const isUnlisted = LAYERS.has(process) && line < 0 && parts.length > 2
  return { process, folder, line, kind, isUnlisted, isTable: TABLES.includes(parts.join('/')) }
}

/** @type {import('eslint').Rule.RuleModule} */
export const boundaries = {
  meta: {
    messages: {
      process: 'Processes share only src/shared, and meet at the bridge.',
      layer: '{{ from }} may import only from the layers below it, and {{ to }} is not one.',
      unlisted: 'Give {{ folder }} a line in the LAYERS of build/lint/boundaries.js.',
      cycle: 'This import leads back here: {{ files }}.',
      game: 'Only its own folders and the tables of games may name {{ kind }}.',
    },
  },
  create(context) {
    const from = placeOf(context.filename)

    /** @param {import('eslint').Rule.Node & { source?: { type: string, value?: unknown } | null }} node */
    function checkImport(node) {
      const name = node.source?.type === 'Literal' ? String(node.source.value) : ''
      const path = fileImported(context.filename, name)
      if (!path) return
      const to = placeOf(path)
      if (to.process === '..') return
      const cycle = wayBetween(path, context.filename)
      if (cycle) {
        const files = cycle.map((file) => relative('src', file)).join(', ')
        context.report({ node, messageId: 'cycle', data: { files } })
      }
      if (to.process !== from.process && to.process !== 'shared') {
        context.report({ node, messageId: 'process' })
      } else if (to.kind && to.kind !== from.kind && !from.isTable) {
        context.report({ node, messageId: 'game', data: { kind: to.kind } })
      } else if (
        to.process === from.process &&
        from.line >= 0 &&
        to.folder !== from.folder &&
        to.line <= from.line
      ) {
        context.report({ node, messageId: 'layer', data: { from: from.folder, to: to.folder } })
      }
    }

    return {
      Program(node) {
        if (from.isUnlisted)
          context.report({ node, messageId: 'unlisted', data: { folder: from.folder } })
      },
      ImportDeclaration: checkImport,
      ImportExpression: checkImport,
      ExportNamedDeclaration: checkImport,
      ExportAllDeclaration: checkImport,
      Literal(node) {
        const kind = KINDS.find((kind) => String(node.value).split('.')[0] === kind)
        if (kind && kind !== from.kind && !from.isTable)
          context.report({ node, messageId: 'game', data: { kind } })
      },
    }
  },
}
