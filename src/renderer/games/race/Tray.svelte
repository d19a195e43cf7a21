<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import X from '@lucide/svelte/icons/x'
  import { PARITIES } from '@shared/games/race'
  import { t } from '@shared/messages'
  import Die from '../../ui/dice/Die.svelte'
  import Faces from '../../ui/Faces.svelte'
  import type { BoardProps } from '../view'

  const { scene, touches }: BoardProps<'race'> = $props()
  const { frame, motion, attempt, tempo } = $derived(scene)

  let size = $state(0)

  const event = $derived(motion?.event ?? frame.event)
  const tumble = $derived(motion?.beat.stage === 'tumble' ? motion.beat.time * tempo : 0)
  const guess = $derived(event?.type === 'guess' || event?.type === 'verdict' ? event.guess : null)
  const counts = $derived(
    attempt?.misses ? attempt.question.steps.map((_, step) => step + 1) : undefined,
  )
  const onclick = $derived(attempt ? () => touches?.takeStep() : touches?.throwDice)
</script>

<div class={['tray', { taps: onclick }]} role="presentation" aria-hidden="true" {onclick}>
  <div class="slot" bind:clientHeight={size}>
    <Die face={event?.roll ?? 1} {size} tumble={guess ? 0 : tumble} spin={frame.at} {counts} />
  </div>
  {#if guess}
    <div class={['slot second', { awaited: event?.type === 'guess' || tumble }]}>
      <!-- It tumbles on the board, and is kept here once it has landed. -->
      {#if event?.type === 'verdict' && !tumble}
        <Die face={event.face} {size} />
        <span class={['mark', event.right ? 'right' : 'wrong']}>
          {#if event.right}<Check />{:else}<X />{/if}
        </span>
      {:else}<span class="unknown">{t('format.unknown')}</span>{/if}
      <span class="call"><Faces faces={PARITIES[guess]} size="1.35em" /></span>
    </div>
  {/if}
</div>

<style>
  .tray {
    display: flex;
    flex: none;
    gap: var(--em-xl);
    padding: 0 var(--em-m) var(--em-m);
  }
  .taps {
    cursor: pointer;
  }
  .slot {
    position: relative;
    width: 5.6em;
    height: 5.6em;
    rotate: -4deg;
  }
  .second {
    rotate: 4deg;
  }

  .awaited {
    display: grid;
    place-content: center;
    border: 0.2em dashed #fff;
    border-radius: 20%;
    background: #fff3;
  }

  .unknown {
    font: 600 calc(3 * var(--text-same)) var(--heading);
  }

  .call,
  .mark {
    position: absolute;
    display: flex;
    background: var(--card);
  }
  .call {
    bottom: 104%;
    left: 50%;
    background: var(--action);
    width: max-content;
    padding: var(--em-2xs);
    border-radius: var(--em-s);
    translate: -50% 0;
  }
  .mark {
    bottom: -0.5em;
    inset-inline-end: -0.9em;
    padding: var(--em-3xs);
    border: 0.15em solid;
    border-radius: 50%;
    font-size: var(--text-larger);
  }
  .wrong {
    color: var(--bad);
  }
  .right {
    color: var(--good);
  }
</style>
