<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle'
  import { untrack } from 'svelte'
  import type { DiceSource } from '@shared/game'
  import { ENTRANTS, type Knockout } from '@shared/knockout'
  import { t } from '@shared/messages'
  import { chosen } from '../games/chosen'
  import HouseRules from '../games/HouseRules.svelte'
  import { bridge } from '../state/bridge'
  import { saved } from '../state/saved.svelte'
  import DiceChoice from '../ui/DiceChoice.svelte'
  import { focused } from '../ui/focus'
  import FormDialog from '../ui/FormDialog.svelte'
  import GameChoice from '../ui/GameChoice.svelte'
  import Roll from './Roll.svelte'

  interface Props {
    /** The knockout that the new one replaces. */
    before: Knockout | null
    hasUnreadable: boolean
    onback: () => void
  }
  const { before, hasUnreadable, onback }: Props = $props()

  const people = saved.members.filter(({ computer }) => !computer).map(({ id }) => id)
  let ticked = $state.raw(people.length > ENTRANTS.max ? [] : people)
  const entrants = $derived(saved.members.map(({ id }) => id).filter((id) => ticked.includes(id)))
  let dice = $state<DiceSource>(untrack(() => before?.dice) ?? 'app')
  /** Cleared by any change to who is ticked. */
  let problem = $derived.by(() => (void entrants, ''))
  let isAsking = $state(false)

  const submit = () =>
    bridge.startKnockout({
      ...chosen.variant,
      ...{ groupId: saved.groupId, entrants, dice, replacing: before?.id },
    })

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    if (entrants.length < ENTRANTS.min || entrants.length > ENTRANTS.max) {
      problem = t('knockout.entrantCount', ENTRANTS)
    } else if (before?.latest && before.champion === null) isAsking = true
    else {
      const result = await submit()
      if (!result.ok) problem = result.message
    }
  }
</script>

<div class="page">
  <div class="row spread">
    <h1 tabindex="-1" {@attach focused}>{t('knockout.new')}</h1>
    {#if before}<button onclick={onback}>{t('knockout.back')}</button>{/if}
  </div>
  {#if hasUnreadable}<p class="problem">{t('knockout.unreadable')}</p>{/if}
  <Roll bind:ticked={() => entrants, (ids) => (ticked = ids)} />
  <form class="card stack" {onsubmit}>
    <div class="row fields">
      <GameChoice bind:kind={chosen.kind} />
      <DiceChoice bind:dice />
    </div>
    <HouseRules kind={chosen.kind} bind:rules={chosen.rules} />
    <div class="row">
      <button class="primary big" data-once><Shuffle />{t('knockout.draw')}</button>
      <p class="problem" role="alert">{problem}</p>
    </div>
  </form>
</div>

{#if isAsking}
  <FormDialog
    title={t('knockout.replaceTitle')}
    confirm={t('knockout.replace')}
    isDestructive
    {submit}
    onclose={() => (isAsking = false)}
  >
    <p>{t('knockout.replaceWarning')}</p>
  </FormDialog>
{/if}

<style>
  form {
    --big: 1.4rem;
  }
</style>
