<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import X from '@lucide/svelte/icons/x'
  import { PARITIES, type RaceEvent } from '@shared/games/race'
  import { t } from '@shared/messages'
  import Die from '../../ui/dice/Die.svelte'
  import Face from '../../ui/Face.svelte'

  /** The die that settles a guess, beside the faces that were guessed. */
  interface Props {
    event: Extract<RaceEvent, { type: 'verdict' }>
    /** The die's side, in pixels. */
    size: number
    tumble: number
    spin: number
  }
  const { event, size, tumble, spin }: Props = $props()
  const outcome = $derived(tumble > 0 ? undefined : event.right ? 'right' : 'wrong')
</script>

<div class={['verdict card', outcome]} style:font-size="{size / 5}px">
  <div class="guess">
    <span class="faces">
      {#each PARITIES[event.guess] as face (face)}
        <span class={{ isRolled: outcome && face === event.face }}>
          <Face {face} size="1.9em" />
        </span>
      {/each}
    </span>
    {t('race.call', { call: event.guess })}
  </div>
  <Die face={event.face} {size} {tumble} {spin} />
  {#if outcome}<span class="mark">
      {#if event.right}<Check />{:else}<X />{/if}
    </span>{/if}
</div>

<style>
  .verdict {
    --ring: var(--action);
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--em-l);
    padding: var(--em-s) var(--em-l) var(--em-l) var(--em-m);
    border: 0.2em solid var(--ring);
    border-radius: var(--em-xl);
    animation: open calc(var(--tempo) * 200ms) ease-out;
  }
  .right {
    --ring: var(--good);
  }
  .wrong {
    --ring: var(--bad);
  }

  .guess {
    font: 600 var(--text-same) var(--heading);
    text-align: center;
  }
  .faces {
    display: flex;
    gap: var(--em-xs);
  }
  .isRolled {
    border-radius: 20%;
    outline: 0.2em solid var(--good);
  }

  .mark {
    position: absolute;
    inset-block-start: -0.3em;
    inset-inline-end: -0.6em;
    display: flex;
    padding: var(--em-3xs);
    border-radius: 50%;
    background: var(--ring);
    color: var(--card);
    font-size: var(--text-larger);
  }

  @keyframes open {
    from {
      scale: 0.5;
    }
  }
</style>
