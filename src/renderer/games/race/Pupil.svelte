<script lang="ts">
  import { t } from '@shared/messages'
  import Face from '../../ui/Face.svelte'
  import Token from '../../ui/Token.svelte'
  import type { PupilProps } from '../lab'

  const { rules, pupil, beats, isRolling, isDone, isStar }: PupilProps<'race'> = $props()

  const last = $derived(beats.at(-1))
  const along = $derived(Math.min(1, (last?.score ?? 0) / rules.spaces))
  /** In pairs, a race is over for both when one is home. */
  const isHome = $derived(along === 1)
</script>

<div class={['lane', { isHome, isStar }]}>
  <p class="name"><bdi class="clip">{pupil.name}</bdi></p>
  <div class="track mirrored" dir="ltr" style:--spaces={rules.spaces}>
    <div class="runner" style:translate="{along * 100}%">
      <Token of={pupil} size="9em" crowned={isStar} />
    </div>
  </div>
  <div class="news">
    {#if isHome}
      <p>{t('race.experiment.turns', { turns: beats.length })}</p>
    {:else if isRolling}
      <span class="rolling" aria-hidden="true">
        <Face face={(beats.length % 6) + 1} size="6.5em" />
      </span>
    {:else if last && !isDone}
      {#each last.faces as face, die (die)}<Face {face} size="6.5em" />{/each}
      <p class={{ problem: last.gain <= 0 }}>{t('experiment.gain', { gain: last.gain })}</p>
    {/if}
  </div>
</div>

<style>
  .lane {
    display: grid;
    grid-template-columns: 26em minmax(0, 1fr) 22em;
    align-items: center;
    gap: var(--em-l);
    height: 8.8em;
    margin: var(--em-s) var(--em-l);
    padding-inline: var(--em-2xl) var(--em-l);
    border-radius: var(--radius-pill);
    background: var(--card);
  }

  .isHome {
    background: color-mix(in srgb, var(--frog) 22%, var(--card));
  }

  .isStar {
    background: var(--action);
    color: var(--on-action);
  }

  p {
    font: 600 calc(4.4 * var(--text-same)) / 1.3 var(--heading);
    white-space: nowrap;
  }

  .name {
    display: flex;
  }

  .track {
    height: 3em;
    margin-inline: calc(4.5 * var(--em-l));
    border-inline-end: 0.8em solid var(--rabbit);
    background: linear-gradient(to right, var(--line) 1px, var(--track) 0) 0 /
      calc(100% / var(--spaces));
  }

  .runner {
    display: flex;
    margin: calc(-1 * var(--em-3xl)) calc(4.5 * var(--em-l)) 0 calc(-4.5 * var(--em-l));
    transition: translate 450ms ease-in-out;
    will-change: transform;
  }

  .news {
    display: flex;
    align-items: center;
    gap: var(--em-s);
  }

  .rolling {
    animation: spin 380ms linear infinite;
  }

  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
