import { describe, expect, test } from 'vitest'
import { menuTemplate } from './menuTemplate'

const COMMANDS =
  'about check export history howToPlay import knockout lab newGame players print rematch settings shortcuts'

describe.each(['darwin', 'win32', 'linux'])('on %s', (platform) => {
  const sent = []
  const menus = menuTemplate(platform, { send: (id) => sent.push(id), showDataFolder: () => {} })
  const items = menus.flatMap(({ submenu = [] }) => submenu)
  const roles = [...menus, ...items].flatMap(({ role }) => role ?? [])

  test('each command is there once', () => {
    for (const { click } of items) click?.()
    expect(sent.sort().join(' ')).toBe(COMMANDS)
  })

  test('nothing is for developers', () => {
    expect(roles.filter((role) => /reload|devtools|viewMenu/i.test(role))).toEqual([])
  })

  test('no shortcut is used twice, nor an Alt letter within a menu', () => {
    const letters = (list) => list.flatMap(({ label }) => /&./.exec(label)?.[0].toLowerCase() ?? [])
    const shortcuts = items.flatMap(({ accelerator }) => accelerator ?? [])
    for (const keys of [
      shortcuts,
      letters(menus),
      ...menus.map(({ submenu = [] }) => letters(submenu)),
    ]) {
      expect(keys).toEqual([...new Set(keys)])
    }
  })

  test("the platform's conventions hold", () => {
    const isMac = platform === 'darwin'
    expect(menus[0].label).toBe(isMac ? 'Mudlark' : '&File')
    expect(menus[0].submenu.at(-1).role).toBe('quit')
    expect(items.map(({ label }) => label)).toContain(isMac ? 'How to Play' : '&How to play')
    expect(roles).toContain('editMenu')
    expect(roles.includes('windowMenu')).toBe(isMac)
  })
})
