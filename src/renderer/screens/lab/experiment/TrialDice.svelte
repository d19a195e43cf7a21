<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '@shared/messages'
  import type { Go } from '@shared/model/lab'
  import { sumDirection } from '../../../state/format'
  import Face from '../../../ui/Face.svelte'

  /** `name` is the side's, if there are two. */
  const { go, name, children }: { go: Go; name?: string; children: Snippet } = $props()
  const dice = $derived(go.beats.flatMap(({ faces }) => faces).length)
</script>

<div class="row trial" style:--die-size={dice > 30 || name ? '1.1rem' : '1.7rem'}>
  {#if name}<b>{name}</b>{/if}
  {#each go.beats as { faces, stuck, gain }, beat (beat)}
    <span
      class="beat"
      dir={sumDirection()}
      style:animation-delay="{(beat / go.beats.length) * 900}ms"
    >
      {#each faces as face, die (die)}
        <Face {face} size="var(--die-size)" muddy={stuck.includes(die)} />
      {/each}
      <b>{t('experiment.gain', { gain })}</b>
    </span>
  {/each}
  <strong>{@render children()}</strong>
</div>

<style>
  .trial {
    gap: var(--space-2xs) var(--space-xs);
  }

  .beat {
    display: flex;
    align-items: center;
    gap: var(--space-3xs);
    padding: var(--space-3xs) var(--space-xs);
    border-radius: var(--radius-s);
    background: var(--well);
    animation: appear 200ms backwards;
  }

  b {
    margin-inline-start: var(--space-3xs);
  }

  strong {
    color: var(--owl);
    font: 600 var(--text-xl) var(--heading);
  }

  @keyframes appear {
    from {
      scale: 0;
    }
  }
</style>
