import { describe, expect, test } from 'vitest'
import { LANGUAGE_TAGS } from '@shared/messages/languages'
import { speak } from '@shared/testing/speak'
import { menuTemplate } from './menuTemplate'

const COMMANDS =
  'about check export history howToPlay import knockout lab manual newGame players print rematch settings shortcuts'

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

  test('no shortcut is used twice', () => {
    const keys = items.flatMap(({ accelerator }) => accelerator ?? [])
    expect(keys).toEqual([...new Set(keys)])
  })

  test.each(LANGUAGE_TAGS)(
    'in %s all is labelled, with no Alt letter twice in a menu',
    async (tag) => {
      await speak(tag)
      const bar = menuTemplate(platform, { send: () => {}, showDataFolder: () => {} })
      for (const menu of [bar, ...bar.map(({ submenu }) => submenu)]) {
        expect(menu.filter(({ type, label }) => !type && !label)).toEqual([])
        const letters = menu.flatMap(({ label }) => /&./.exec(label)?.[0].toLowerCase() ?? [])
        expect(letters).toEqual([...new Set(letters)])
      }
    },
  )

  test("the platform's conventions hold", () => {
    const isMac = platform === 'darwin'
    expect(menus[0].label).toBe(isMac ? 'Mudlark' : '&File')
    expect(menus[0].submenu.at(-1).role).toBe('quit')
    expect(items.map(({ label }) => label)).toContain(isMac ? 'How to Play' : '&How to play')
    expect(items.some(({ label }) => label === 'Install “mudlark” Command…')).toBe(isMac)
    expect(roles).toContain('paste')
    expect(roles.includes('window')).toBe(isMac)
  })
})
