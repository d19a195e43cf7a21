import { readdirSync } from 'node:fs'
import { dirname, relative, resolve, sep } from 'node:path'

/** @param {string} path */
const foldersIn = (path) =>
  readdirSync(path, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  )

const UNDER_SCREENS = [['table', 'transfer'], ['games'], ['ui'], ['state']]
const SCREENS = foldersIn('src/renderer').filter(
  (name) => !['app', 'print', ...UNDER_SCREENS.flat()].includes(name),
)

/** Each process's folders, from the top. One may import itself, lower lines and `shared`. */
const LAYERS = new Map([
  [
    'main',
    [['ipc'], ['shell', 'jobs'], ['files', 'check'], ['lab'], ['storage'], ['engine', 'pacer']],
  ],
  ['renderer', [['app'], ['print'], SCREENS, ...UNDER_SCREENS]],
])

const KINDS = foldersIn('src/main/engine')

/** The only files that list the games. */
const TABLES = [
  'main/engine/modes',
  'main/check/readers',
  'renderer/games/views',
  'renderer/games/posters',
  'shared/games/index',
]

/** @param {string} path */
function placeOf(path) {
  const parts = relative('src', path).replace(/\.ts$/, '').split(sep)
  const [process = '', folder = ''] = parts
  const line = LAYERS.get(process)?.findIndex((names) => names.includes(folder)) ?? -1
  const kind = KINDS.find((kind) => parts.includes(kind))
  return { process, folder, line, kind, isTable: TABLES.includes(parts.join('/')) }
}

/** @type {import('eslint').Rule.RuleModule} */
export const boundaries = {
  meta: {
    messages: {
      process: 'Processes share only src/shared, and meet at the bridge.',
      layer: '{{ from }} may import only from the layers below it, and {{ to }} is not one.',
      game: 'Only its own folders and the tables of games may name {{ kind }}.',
    },
  },
  create(context) {
    const from = placeOf(context.filename)

    /** @param {import('eslint').Rule.Node & { source?: { type: string, value?: unknown } | null }} node */
    function checkImport(node) {
      const name = node.source?.type === 'Literal' ? String(node.source.value) : ''
      if (!/^(\.|@shared\/)/.test(name)) return
      const path = resolve(
        dirname(context.filename),
        name.replace('@shared', resolve('src/shared')),
      )
      const to = placeOf(path)
      if (to.process === '..') return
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
