<script lang="ts">
  import Scissors from '@lucide/svelte/icons/scissors'
  import type { RaceRules } from '@shared/games/race'
  import { t } from '@shared/messages'
  import { ANIMALS } from '@shared/model/player'
  import { number } from '../../state/format'
  import Page from '../../ui/paper/Page.svelte'
  import House from '../../ui/scenery/House.svelte'
  import Token from '../../ui/Token.svelte'
  import { paperLayout } from './layout'
  import { describeRules } from './narration'

  const { rules }: { rules: RaceRules } = $props()

  /** In millimetres. */
  const SIZE = 186
  /** How far a 6 can go past home, which matters when the furthest wins. */
  const beyond = $derived(rules.finish === 'furthest' ? 5 : 0)
  const { stones, radius } = $derived(paperLayout(rules.spaces + 1 + beyond, SIZE))
  const points = $derived(stones.map(({ x, y }) => `${x},${y}`).join(' '))
</script>

<Page title={t('race.title')} subtitle={describeRules(rules)}>
  <svg
    class="mirrored"
    viewBox="0 0 {SIZE} {SIZE}"
    role="img"
    aria-label={t('race.paper.board', rules)}
  >
    <polyline class="verge" {points} stroke-width={0.62 * radius} />
    <polyline class="path" {points} stroke-width={0.62 * radius - 1} />
    {#each stones as { x, y }, space (space)}
      {const isHome = $derived(space === rules.spaces)}
      <g
        class={{ start: space === 0, home: space >= rules.spaces, fifth: space % 5 === 0 }}
        transform="translate({x} {y}) scale({radius / 10})"
      >
        <circle r="10" />
        {#if isHome}
          <foreignObject x="-3.6" y="-8.8" width="7.2" height="7.6"><House /></foreignObject>
        {/if}
        <text class={['mirrored', { small: isHome }]} y={isHome ? 3.7 : space === 0 ? 1 : 2.6}>
          {number(space)}
        </text>
        {#if isHome}
          <text class="word mirrored" y="7.2">{t('race.paper.home')}</text>
        {:else if space === 0}
          <text class="word mirrored" y="5.6">{t('race.paper.start')}</text>
        {/if}
      </g>
    {/each}
  </svg>
  <p class="soft">{t('race.paper.reminder')}</p>
  <div class="cut-outs">
    <p class="soft"><Scissors />{t('race.paper.cutOut')}</p>
    <div class="animals">
      {#each ANIMALS as token (token)}<span><Token of={{ token }} size="3.8rem" /></span>{/each}
    </div>
  </div>
</Page>

<style>
  svg {
    flex: 1 1 0;
    min-height: 0;
  }

  polyline {
    fill: none;
    stroke-linejoin: round;
  }

  .verge {
    stroke: var(--line);
  }

  .path {
    stroke: var(--well);
  }

  circle {
    fill: var(--paper);
    stroke: var(--line);
    stroke-width: 0.35;
  }

  .fifth circle {
    stroke: var(--ink);
    stroke-width: 0.6;
  }

  .start circle {
    stroke: var(--frog);
    stroke-width: 0.9;
  }

  .home circle {
    stroke: var(--rabbit);
    stroke-width: 0.9;
  }

  text {
    fill: var(--ink);
    font: 500 7.5px var(--heading);
    text-anchor: middle;
  }

  .small {
    font-size: 5.5px;
  }

  .word {
    font-size: 3.2px;
  }

  .cut-outs p {
    display: flex;
    gap: var(--space-xs);
    margin-block-end: var(--space-2xs);
  }

  .animals {
    display: flex;
    border: 1px dashed var(--line);
  }

  span {
    display: grid;
    flex: 1;
    place-items: center;
    aspect-ratio: 1;
  }

  span + span {
    border-inline-start: 1px dashed var(--line);
  }
</style>
