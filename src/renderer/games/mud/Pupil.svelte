<script lang="ts">
  import { t } from '@shared/messages'
  import { number } from '../../state/format'
  import Animal from '../../ui/animals/Animal.svelte'
  import Face from '../../ui/Face.svelte'
  import type { PupilProps } from '../lab'
  import Puddle from './Puddle.svelte'
  import { trayAfter } from './turn'

  const { rules, pupil, beats, isRolling, isDone, isStar }: PupilProps<'mud'> = $props()

  const last = $derived(beats.at(-1))
  const tray = $derived(trayAfter(rules.dice, beats))
  const hasScored = $derived(!isRolling && Boolean(last?.gain))
  // A roll changes no pose, so that nothing is drawn again while the dice are in the air.
  const pose = $derived(isDone ? 'slide' : last?.gain ? 'cheer' : 'hope')
  const mud = $derived(tray.filter(({ isStuck }) => isStuck).length / rules.dice)
  const size = $derived(`${Math.min(2.1, 10.2 / rules.dice)}em`)
</script>

<div class={['pupil', { isDone, isStar, hasScored }]}>
  {#if isDone}<div class="puddle"><Puddle /></div>{/if}
  <!-- Only the box is animated: animating a whole class of SVG animals would need a GPU. -->
  <div class="animal"><Animal of={pupil} {pose} {mud} tempo={0} crowned={isStar} /></div>
  <p class="name clip" dir="auto">{pupil.name}</p>
  <p class="score">
    {number(last?.score ?? 0)}
    {#if isDone}<span class="unseen">{t('mud.experiment.stuck')}</span>{/if}
  </p>
  {#if hasScored && last}
    <p class="gain" aria-hidden="true">{t('experiment.gain', { gain: last.gain })}</p>
  {/if}
  <div class="dice" aria-hidden={isRolling || !last}>
    {#each tray as { face, isStuck }, die (die)}
      <span class={isStuck ? 'sunk' : ['free', { isRolling }]}>
        <Face {face} {size} muddy={isStuck} />
      </span>
    {/each}
  </div>
</div>

<style>
  .pupil {
    position: relative;
    width: 11.4em;
    height: 100%;
    margin-inline: auto;
  }

  .pupil > * {
    position: absolute;
  }

  .animal {
    inset-block-start: 0;
    inset-inline-start: 1.6em;
    width: 4.4em;
    transform-origin: bottom;
    transition: translate 300ms ease-in;
    will-change: transform;
  }

  .hasScored .animal {
    animation: jump 420ms ease-out 2;
  }

  .isDone .animal {
    translate: 0 0.3em;
    scale: 0.8;
  }

  .puddle {
    inset-block-start: 4.1em;
    inset-inline-start: 0.3em;
    width: 7em;
    height: 2.2em;
    animation: splash 400ms ease-out;
  }

  .name {
    inset: 4.2em 0.3em auto;
    padding-inline: var(--em-xs);
    border-radius: var(--em-l);
    background: var(--card);
    font: 600 var(--text-larger) / 1.25 var(--heading);
    text-align: center;
  }

  .score {
    inset-block-start: 1.05em;
    inset-inline-end: 0.2em;
    min-width: 1.6em;
    padding-inline: var(--em-2xs);
    border-radius: var(--em-s);
    background: var(--card);
    font: 600 var(--text-giant) / 1.3 var(--heading);
    text-align: center;
  }

  .isDone :is(.name, .score) {
    background: var(--mud);
    color: #fff;
  }

  .isStar :is(.name, .score) {
    background: var(--action);
    color: var(--on-action);
  }

  .gain {
    inset-block-start: 0.2em;
    inset-inline-end: 0.6em;
    color: var(--good);
    font: 600 var(--text-huge) / 1.2 var(--heading);
    animation: splash 250ms ease-out;
  }

  .dice {
    inset: 7.75em 0 auto;
    display: flex;
    justify-content: center;
    gap: var(--em-3xs);
  }

  .isDone .dice {
    opacity: 0.5;
  }

  .sunk {
    border-radius: var(--em-xs);
    background: var(--mud);
  }

  .sunk > :global(svg) {
    scale: 0.8;
  }

  .free {
    will-change: transform;
  }

  .isRolling {
    animation: spin 380ms linear infinite;
  }

  .isRolling:nth-child(even) {
    animation-direction: reverse;
  }

  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }

  @keyframes jump {
    50% {
      transform: translateY(-12%);
    }
  }

  @keyframes splash {
    from {
      scale: 0;
    }
    70% {
      scale: 1.2;
    }
  }
</style>
