<script lang="ts">
  import { say, t } from '@shared/messages'
  import { SUM_LEVELS, type SumLevel } from '@shared/model/player'
  import { sumDirection } from '../state/format'
  import Face from './Face.svelte'

  interface Props {
    /** Null when no sums are asked. */
    level: SumLevel | null
  }
  let { level = $bindable() }: Props = $props()
  const name = $props.id()

  const SCORE_SO_FAR = 12
</script>

{#snippet die(face: number, counts?: number[])}<Face {face} {counts} size="2.2em" />{/snippet}

<fieldset class="field">
  <legend>{t('sums.legend')}</legend>
  <div class="segments levels">
    {#each [null, ...SUM_LEVELS] as option (option)}
      <label>
        <input
          class="covering"
          type="radio"
          {name}
          checked={option === level}
          onchange={() => (level = option)}
        />
        <span class="picture" dir={sumDirection()} aria-hidden="true">
          {#if option === 'count'}{@render die(3, [3, 2, 1])}
          {:else if option === 'add'}{@render die(4)}+{@render die(6)}
          {:else if option === 'total'}<b>{say(SCORE_SO_FAR)}</b>+{@render die(4)}
          {:else}{@render die(1)}{/if}
        </span>
        {t(`sums.${option ?? 'off'}`)}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .levels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6.2rem, 1fr));
  }

  label {
    display: grid;
    align-content: start;
    gap: var(--space-2xs);
    padding: var(--space-s) var(--space-2xs);
    font-size: var(--text-s);
    line-height: calc(1.15 + var(--marks));
    text-align: center;
  }

  .picture {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--em-2xs);
    font: 600 var(--text-m) var(--heading);
  }

  b {
    font-size: var(--text-huge);
    font-weight: inherit;
  }
</style>
