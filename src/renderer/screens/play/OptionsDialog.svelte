<script lang="ts">
  import Up from '@lucide/svelte/icons/arrow-up'
  import { say, t } from '@shared/messages'
  import HouseRules from '../../games/HouseRules.svelte'
  import { chosen } from '../../games/variants.svelte'
  import { viewOf } from '../../games/views'
  import { lineUp } from '../../state/lineUp.svelte'
  import { seated } from '../../state/seating'
  import Dialog from '../../ui/Dialog.svelte'
  import DiceChoice from '../../ui/DiceChoice.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import PlayerName from '../../ui/PlayerName.svelte'
  import Token from '../../ui/Token.svelte'
  import { options, usualStarter } from './options.svelte'

  const { onclose }: { onclose: () => void } = $props()
  const form = $props.id()
  const usual = $derived(usualStarter(viewOf(chosen.kind)))
</script>

<Dialog title={t('setup.options')} wide {onclose}>
  <div class="row fields">
    <DiceChoice bind:dice={options.dice} />
    <label class="field">
      <span>{t('setup.whoStarts')}</span>
      <select
        bind:value={
          () => options.starter ?? usual,
          (starter) => (options.starter = starter === usual ? undefined : starter)
        }
      >
        <option value="random">{t('setup.randomStarter')}</option>
        {#each lineUp.seats as { id, name }, seat (id)}<option value={seat}>{say(name)}</option>
        {:else}<option value={0}>{t('setup.firstChosen')}</option>{/each}
      </select>
    </label>
  </div>

  {#if lineUp.seats.length > 1}
    <fieldset class="field">
      <legend>{t('setup.order')}</legend>
      <ol class="order">
        {#each seated(lineUp.seats) as player, seat (player.id)}
          <li>
            <strong>{t('setup.seatNumber', { seat: seat + 1 })}</strong>
            <Token of={player} size="2rem" /><PlayerName of={player} />
            <IconButton
              icon={Up}
              label={t('setup.moveEarlier', { name: player.name })}
              aria-disabled={seat === 0}
              onclick={() => lineUp.moveEarlier(seat)}
            />
          </li>
        {/each}
      </ol>
    </fieldset>
  {/if}

  <!-- A form, so that Done is blocked while a rule is invalid. -->
  <form id={form} method="dialog">
    <HouseRules kind={chosen.kind} bind:rules={chosen.rules} open />
  </form>
  {#snippet actions()}<button class="primary" {form}>
      {t('common.done')}
    </button>{/snippet}
</Dialog>

<style>
  .order {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
    gap: var(--space-2xs);
  }

  li {
    display: grid;
    grid-template-columns: auto auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-s);
    padding-inline-start: var(--space-m);
    border-radius: var(--radius-l);
    background: var(--well);
  }

  /* Not disabled, which would drop the focus from a player who has just reached the front. */
  li :global([aria-disabled='true']) {
    opacity: 0.3;
    cursor: default;
  }
</style>
