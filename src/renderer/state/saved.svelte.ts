import { untrack } from 'svelte'
import type { Notice } from '@shared/bridge/events'
import { item } from '@shared/lists'
import { t } from '@shared/messages'
import { localeFor, type SystemLocale } from '@shared/messages/languages'
import { FIRST_GROUP, membersOf, type Group, type InGroup } from '@shared/model/group'
import { currentIds, type Player } from '@shared/model/player'
import type { Result } from '@shared/model/result'
import { DEFAULT_SETTINGS, type Settings } from '@shared/model/settings'
import { Names } from '@shared/text/names'
import { bridge, orToast } from './bridge'
import { language } from './language.svelte'
import { seated, type Participant } from './seating'

/** The page's copy of what main has saved. Main says when it is out of date. */
class Saved {
  players = $state.raw<Player[]>([])
  groups = $state.raw<Group[]>([{ id: FIRST_GROUP, name: '' }])
  settings = $state.raw<Settings>(DEFAULT_SETTINGS)
  /** The group that the screens show, and its players. */
  readonly group = $derived(
    this.groups.find(({ id }) => id === this.settings.groupId) ?? item(this.groups, 0),
  )
  readonly groupId = $derived(this.group.id)
  readonly members = $derived(membersOf(this.players, this.groupId))
  readonly playersByName = $derived(new Names(this.members))
  readonly hasSeveralGroups = $derived(this.groups.length > 1)
  /** A family that has made no class sees nothing of them. */
  readonly hasClasses = $derived(this.hasSeveralGroups || this.group.name !== '')
  /** Narrows a request to the group on show, where there is any other. */
  readonly scope: InGroup = $derived(this.hasSeveralGroups ? { groupId: this.groupId } : {})
  readonly #byId = $derived(new Map(this.players.map((player) => [player.id, player])))
  readonly #currentIds = $derived(currentIds(this.members))
  notices = $state.raw<Notice[]>([])
  /** Goes up whenever any game changes. */
  gamesRevision = $state(0)
  system: SystemLocale = { languages: navigator.languages, country: '' }
  /** Each shows a change that main has yet to answer. */
  #unsaved: (() => void)[] = []
  readonly #refreshes = { begun: 0, shown: 0 }

  async connect(): Promise<void> {
    bridge.onEvent((event) => {
      if (event.type !== 'changed') return
      if (event.what === 'games') this.gamesRevision++
      else void this.refresh()
    })
    this.system = (await orToast(bridge.systemLocale())) ?? this.system
    await this.refresh()
  }

  async refresh(): Promise<void> {
    const number = ++this.#refreshes.begun
    const [players, groups, settings, notices] = await Promise.all([
      orToast(bridge.listPlayers()),
      orToast(bridge.listGroups()),
      orToast(bridge.getSettings()),
      orToast(bridge.listNotices()),
    ])
    // A refresh that waited for a recovery can end after a later one, and its answers are older.
    if (number < this.#refreshes.shown) return this.followLanguage()
    this.#refreshes.shown = number
    this.players = players ?? this.players
    this.groups = groups ?? this.groups
    this.settings = settings ?? this.settings
    this.notices = notices ?? this.notices
    for (const show of this.#unsaved) show()
    await this.followLanguage()
  }

  followLanguage = () => language.use(localeFor(this.settings.language, this.system))

  /** A change shows at once, and goes back only if it could not be saved. */
  async #showWhileSaving(show: () => void, saving: Promise<Result<unknown>>): Promise<void> {
    show()
    this.#unsaved.push(show)
    const isSaved = await orToast(saving)
    this.#unsaved = this.#unsaved.filter((other) => other !== show)
    if (!isSaved) await this.refresh()
  }

  change(changes: Partial<Settings>): Promise<void> {
    const show = () => (this.settings = { ...this.settings, ...changes })
    return this.#showWhileSaving(show, bridge.updateSettings(changes))
  }

  /** Untracked, or a calling effect would run again at the next switch and undo it. */
  showGroup(groupId: string): void {
    untrack(() => groupId !== this.groupId && void this.change({ groupId }))
  }

  changePlayer(
    playerId: string,
    changes: Partial<Omit<Player, 'id' | 'name' | 'mergedIds'>>,
  ): Promise<void> {
    const changed = (player: Player) =>
      player.id === playerId ? { ...player, ...changes } : player
    const show = () => (this.players = this.players.map(changed))
    return this.#showWhileSaving(show, bridge.updatePlayer({ playerId, ...changes }))
  }

  /** Follows a chosen player through a merge. Undefined once deleted, or while another group is on show. */
  currentId(id: string | undefined): string | undefined {
    return id && this.#currentIds.get(id)
  }

  player = (id: string): Player | undefined => this.#byId.get(id)

  participant = (id: string): Participant =>
    this.player(id) ?? {
      id,
      name: t('common.formerPlayer'),
      token: 'former',
      computer: false,
      addsUp: false,
    }

  seated = (ids: string[]): Participant[] => seated(ids.map(this.participant))
}

export const saved = new Saved()

/** A name for plain text, where no robot icon can mark a computer. */
export const markedName = ({ name, computer }: Participant): string =>
  computer ? t('common.playerIsComputer', { name }) : name

export const groupName = ({ id, name }: Group): string =>
  name || t('common.unnamedGroup', { isFirst: id === FIRST_GROUP })
