<script lang="ts">
  import { PARITIES, race } from '@shared/games/race'
  import { t } from '@shared/messages'
  import { shortcutOf } from '../../state/keys'
  import Faces from '../../ui/Faces.svelte'
  import { focused } from '../../ui/focus'
  import type { CallsProps } from '../view'

  const { canPress, isComputers, oncall }: CallsProps = $props()

  function onkeydown(event: KeyboardEvent) {
    const call = race.calls.find(
      (call) => t('race.callKey', { call }).toLowerCase() === shortcutOf(event),
    )
    if (!call) return
    event.preventDefault()
    oncall(call)
  }
</script>

<svelte:window {onkeydown} />

<div class="row" role="group" aria-label={t('race.makeACall')} tabindex="-1" {@attach focused}>
  {#each race.calls as call (call)}
    <button
      class={['big', { primary: !isComputers }]}
      aria-disabled={!canPress}
      onclick={(event) => oncall(call, event)}
    >
      {t('race.call', { call })}
      <span aria-hidden="true"><Faces faces={PARITIES[call]} size="1em" /></span>
      <kbd aria-hidden="true">{t('race.callKey', { call })}</kbd>
    </button>
  {/each}
</div>

<style>
  .row {
    justify-content: center;
    gap: 0.8rem;
  }
</style>
