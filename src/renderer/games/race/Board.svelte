<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Flag from '@lucide/svelte/icons/flag'
  import X from '@lucide/svelte/icons/x'
  import type { RaceChance } from '@shared/games/race'
  import { item } from '@shared/lists'
  import { t } from '@shared/messages'
  import Spotlight from '../../ui/Spotlight.svelte'
  import Die from '../../ui/Die.svelte'
  import PlayerName from '../../ui/PlayerName.svelte'
  import type { Scene } from '../view'
  import Lane from './Lane.svelte'
  import { winnerSoFar } from './narration'

  const { scene }: { scene: Scene<'race'> } = $props()
  const { game, players, frame, motion, tempo } = $derived(scene)
  const { chance } = $derived(frame.state)

  let dieSize = $state(0)

  const event = $derived(motion?.event ?? frame.event)
  const tumble = $derived(motion?.beat.stage === 'tumble' ? motion.beat.time * tempo : 0)
  const hop = $derived(motion?.beat.stage === 'hop' ? motion.beat : null)
  const leaders = $derived(frame.winners ?? [winnerSoFar(scene)])

  const fork = $derived(chance && !hop && !scene.isAsking ? chance : undefined)

  function stakes({ roll, ifRight, ifWrong }: RaceChance) {
    const seat = frame.prompt?.seat ?? 0
    const from = item(frame.scores, seat)
    const wrong = from > 0 ? t('race.fork.backTo', { space: ifWrong }) : t('race.fork.stay')
    if (!item(players, seat).addsUp)
      return { right: t('race.fork.onTo', { space: ifRight }), wrong }
    // A child who adds it up works the landing space out, unless space 0 cuts the move short.
    return {
      right: t('race.fork.on', { roll }),
      wrong: from < roll ? wrong : t('race.fork.back', { roll }),
    }
  }
</script>

<div class={['board', { crowded: players.length > 3 }]} style:--lanes={players.length}>
  <ol class="lanes" aria-label={t('race.spaces')}>
    {#each players as player, seat (player.id)}
      {const isUp = $derived(frame.prompt?.seat === seat)}
      {const isHopping = $derived(isUp && hop !== null)}
      {const space = $derived((isHopping ? hop?.space : frame.scores[seat]) ?? 0)}
      <li aria-current={isUp}>
        <span class="label">
          {#if leaders.includes(seat)}<Flag /><span class="unseen">{t('race.winner')}</span>{/if}
          <PlayerName of={player} />
          <strong>{space}</strong>
        </span>
        <Lane
          {player}
          spaces={game.rules.spaces}
          {space}
          {isUp}
          hop={isHopping ? (hop?.time ?? 0) * tempo : 0}
          fork={isUp ? fork : undefined}
        />
      </li>
    {/each}
  </ol>

  <div class="dice" aria-hidden="true" style:--tempo={tempo}>
    {#if fork}<span class="stake wrong">← {stakes(fork).wrong}</span>{/if}
    {#if frame.winners}
      <Spotlight players={frame.winners.map((seat) => item(players, seat))} hasWon size={dieSize} />
    {/if}
    <div class="slot" bind:clientHeight={dieSize}>
      <Die
        face={event?.roll ?? 1}
        size={dieSize}
        tumble={event?.type === 'verdict' ? 0 : tumble}
        spin={frame.at}
      />
    </div>
    {#if event?.type === 'verdict'}
      <div class="slot second">
        <Die face={event.face} size={dieSize} {tumble} spin={frame.at} />
        {#if !tumble}<span class={['mark', event.right ? 'right' : 'wrong']}>
            {#if event.right}<Check />{:else}<X />{/if}
          </span>{/if}
      </div>
    {:else if chance}
      <div class="slot second unknown" style:font-size="{dieSize * (chance.guess ? 0.3 : 0.55)}px">
        {chance.guess ? t('race.called', { call: chance.guess }) : '?'}
      </div>
    {/if}
    {#if fork}<span class="stake right">{stakes(fork).right} →</span>{/if}
  </div>
</div>

<style>
  .board {
    --gap: 1.6rem;
    display: grid;
    grid-template-rows: minmax(0, calc(var(--lanes) * (4.2rem + var(--gap)))) minmax(
        min(6.5rem, 26%),
        1fr
      );
    height: 100%;
    padding: min(2.4rem, 7cqh) 1rem 0;
  }

  .crowded {
    --gap: 0.3rem;
    padding-top: min(1.6rem, 4cqh);
  }

  .lanes {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    gap: min(var(--gap), 4cqh);
  }

  li {
    display: grid;
    grid-template: minmax(0, 1fr) / min(10rem, 18%) minmax(0, 1fr);
    align-items: center;
    gap: 0.5rem;
  }

  .label {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    max-height: 100%;
    padding: 0.25rem 0.7rem;
    border: 0.15rem solid transparent;
    border-radius: 1rem;
    background: var(--card);
    font: 600 clamp(0.9rem, 5cqh, 1.15rem) var(--heading);
  }

  [aria-current='true'] .label {
    border-color: var(--on-action);
    background: var(--action);
    color: var(--on-action);
  }

  @media (forced-colors: active) {
    [aria-current='true'] .label {
      outline: 0.2rem solid Highlight;
    }
  }

  strong {
    margin-inline-start: auto;
    font-size: 1.3em;
    font-weight: 600;
  }

  .dice {
    container-type: size;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1.6rem;
  }

  .slot {
    width: min(7.2rem, 72cqh);
    height: min(7.2rem, 72cqh);
    rotate: -5deg;
  }

  .stake {
    width: 10.5em;
    padding: 0.3em 0;
    border-radius: 1em;
    background: var(--card);
    font: 600 min(1.35rem, 2.4cqw) var(--heading);
    text-align: center;
  }

  .mark {
    position: absolute;
    top: -0.6rem;
    right: -0.9rem;
    display: flex;
    padding: 0.2rem;
    border: 0.15rem solid;
    border-radius: 50%;
    background: var(--card);
    font-size: 1.2rem;
  }

  .wrong {
    color: var(--bad);
  }

  .right {
    color: var(--good);
  }

  .second {
    rotate: 5deg;
  }

  .unknown {
    display: grid;
    place-content: center;
    border: 0.2rem dashed #fff;
    border-radius: 20%;
    background: #fff3;
    font-family: var(--heading);
    font-weight: 600;
  }
</style>
