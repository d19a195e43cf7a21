<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle'
  import { untrack } from 'svelte'
  import { t } from '@shared/messages'
  import type { DiceSource } from '@shared/model/game'
  import { ENTRANTS, type Knockout } from '@shared/model/knockout'
  import { isPupil } from '@shared/model/player'
  import HouseRules from '../../games/HouseRules.svelte'
  import { chosen } from '../../games/variants.svelte'
  import { bridge } from '../../state/bridge'
  import { saved } from '../../state/saved.svelte'
  import DiceChoice from '../../ui/DiceChoice.svelte'
  import { focused } from '../../ui/focus'
  import GameChoice from '../../ui/GameChoice.svelte'
  import Problem from '../../ui/Problem.svelte'
  import EntrantPicker from './EntrantPicker.svelte'

  interface Props {
    /** The knockout that was on show, which is kept. */
    before: Knockout | null
    onback: () => void
    onstarted: (knockoutId: string) => void
  }
  const { before, onback, onstarted }: Props = $props()

  const people = saved.members.filter(isPupil).map(({ id }) => id)
  let ticked = $state.raw(people.length > ENTRANTS.max ? [] : people)
  const entrants = $derived(saved.members.map(({ id }) => id).filter((id) => ticked.includes(id)))
  let dice = $state<DiceSource>(untrack(() => before?.dice) ?? 'app')
  /** Cleared by any change to who is ticked. */
  let problem = $derived.by<{ message: string } | undefined>(() => void entrants)
  let isStarting = false

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    if (isStarting) return
    if (entrants.length < ENTRANTS.min || entrants.length > ENTRANTS.max) {
      problem = { message: t('knockout.entrantCount', ENTRANTS) }
      return
    }
    isStarting = true
    const result = await bridge.startKnockout({
      ...chosen.variant,
      groupId: saved.groupId,
      entrants,
      dice,
    })
    if (result.ok) return onstarted(result.value.id)
    problem = result
    isStarting = false
  }
</script>

<div class="page">
  <div class="row spread">
    <h1 tabindex="-1" {@attach focused}>{t('knockout.new')}</h1>
    {#if before}<button onclick={onback}>{t('knockout.back')}</button>{/if}
  </div>
  <EntrantPicker bind:ticked={() => entrants, (ids) => (ticked = ids)} />
  <form class="card stack" {onsubmit}>
    <div class="row fields">
      <GameChoice bind:kind={chosen.kind} />
      <DiceChoice bind:dice />
    </div>
    <HouseRules kind={chosen.kind} bind:rules={chosen.rules} />
    <div class="row">
      <button class="primary big" data-once><Shuffle />{t('knockout.draw')}</button>
      <Problem {problem} />
    </div>
  </form>
</div>

<style>
  form {
    --big: 1.4rem;
  }
</style>
