<script lang="ts">
  import { t } from '@shared/messages'
  import { ARRIVALS, meadowAfter, type Arrival } from '@shared/model/meadow'
  import { bridge } from '../../state/bridge'
  import { link } from '../../state/navigation.svelte'
  import { liveQuery } from '../../state/query.svelte'
  import { saved } from '../../state/saved.svelte'
  import { seated } from '../../state/seating'
  import Actor from '../../ui/animals/Actor.svelte'
  import BackLink from '../../ui/BackLink.svelte'
  import Arrivals from '../../ui/scenery/Arrivals.svelte'
  import Field from '../../ui/scenery/Field.svelte'
  import { voice } from '../../ui/voice.svelte'

  const MOST_ANIMALS = 5

  const finished = liveQuery(() => bridge.gamesFinished({ groupId: saved.groupId }))
  const games = $derived(finished.value ?? 0)
  const people = $derived(
    seated(saved.members.filter(({ computer }) => !computer).slice(0, MOST_ANIMALS)),
  )
  /** Cleared when the group changes. */
  let chosen = $derived.by((): Arrival | undefined => void saved.groupId)

  function onchoose(arrival: Arrival) {
    chosen = arrival
    void voice.say(t(`meadow.${arrival}`))
  }
</script>

<div class="fills-window">
  <Field horizon="40%">
    {#snippet arrivals()}<Arrivals {games} {onchoose} />{/snippet}
    <div class="card row">
      <BackLink href={link('players')} label={t('players.backToPlayers')} />
      <div>
        <h1>{t('meadow.title')}</h1>
        <p class="soft" aria-live="polite">
          {chosen
            ? t(`meadow.${chosen}`)
            : t('meadow.about', { games, isFull: meadowAfter(games).length === ARRIVALS.length })}
        </p>
      </div>
    </div>
    <div class="people">
      {#each people as player (player.id)}<div><Actor of={player} pose="wave" /></div>{/each}
    </div>
  </Field>
</div>

<style>
  .fills-window {
    height: 100%;
    min-height: 22rem;
  }

  .card {
    position: relative;
    flex-wrap: nowrap;
    align-self: center;
    width: min(26rem, 40cqw);
    margin-block-start: var(--space-s);
    padding-block: var(--space-xs);
  }

  h1 {
    font-size: var(--text-2xl);
  }

  .people {
    position: absolute;
    inset: auto 34% 3%;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  .people div {
    flex: 0 1 17cqh;
    pointer-events: auto;
  }
</style>
