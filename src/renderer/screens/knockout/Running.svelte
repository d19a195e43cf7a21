<script lang="ts">
  import List from '@lucide/svelte/icons/list'
  import Undo from '@lucide/svelte/icons/undo-2'
  import { untrack } from 'svelte'
  import { variantOf } from '@shared/games'
  import { item } from '@shared/lists'
  import { t } from '@shared/messages'
  import type { Knockout, Pair } from '@shared/model/knockout'
  import { viewOf } from '../../games/views'
  import { bridge, orToast } from '../../state/bridge'
  import { dotList } from '../../state/format'
  import { navigation } from '../../state/navigation.svelte'
  import { offerToPrint } from '../../state/printing.svelte'
  import { saved } from '../../state/saved.svelte'
  import Caption from '../../ui/Caption.svelte'
  import Choice from '../../ui/Choice.svelte'
  import { focused } from '../../ui/focus'
  import IconButton from '../../ui/IconButton.svelte'
  import { playSound } from '../../ui/sound'
  import AllKnockouts from './AllKnockouts.svelte'
  import Champion from './Champion.svelte'
  import Round from './Round.svelte'
  import Tree from './Tree.svelte'
  import { roundName } from './labels'

  const { knockout, onnew }: { knockout: Knockout; onnew: () => void } = $props()
  const { id: knockoutId, rounds, champion, latest } = $derived(knockout)
  const players = $derived(knockout.entrants.map(saved.participant))
  const nameAt = (place: number) => item(players, place).name

  /** The first round with a match to play, or one past the final once there is a champion. */
  const current = $derived(
    champion === null
      ? rounds.findIndex((matches) => matches.some(({ winner }) => winner === null))
      : rounds.length,
  )
  /** It stays on a round that has just ended, so that its last result is seen. */
  let view = $state<number | 'whole'>(untrack(() => current))
  const views = $derived([
    ...rounds.map((_, round) => [round, roundName(knockout, round)] as const),
    ...(champion === null ? [] : [[rounds.length, t('knockout.champion')] as const]),
    ['whole', t('knockout.whole')] as const,
  ])
  let news = $state('')
  let isListing = $state(false)

  offerToPrint(() => ({ ...variantOf(knockout), sheet: 'bracket', id: knockoutId }))

  async function onwin(winner: number, loser: number) {
    const after = await orToast(bridge.settleMatch({ knockoutId, winner, loser }))
    if (!after) return
    news = t('knockout.beat', { winner: nameAt(winner), loser: nameAt(loser) })
    playSound({ name: 'call', token: item(players, winner).token })
    if (after.champion === winner && view === rounds.length - 1) view = rounds.length
  }

  async function onplay(between: Pair) {
    const gameId = await orToast(bridge.playMatch({ knockoutId, between }))
    if (gameId) navigation.go('game', gameId)
  }

  const namesIn = ([first, second]: Pair) => ({ first: nameAt(first), second: nameAt(second) })

  async function undo() {
    if (!latest) return
    const { index, round, between } = latest
    if (!(await orToast(bridge.undoDecision({ knockoutId, index })))) return
    news = t('knockout.undone', namesIn(between))
    if (view !== 'whole') view = round
  }
</script>

<Caption
  text={dotList(t(`${knockout.kind}.title`), viewOf(knockout.kind).describeRules(knockout.rules))}
/>
<div class="knockout">
  <h1 class="unseen" tabindex="-1" {@attach focused}>{t('knockout.title')}</h1>
  <div class="row spread">
    <Choice legend={t('knockout.show')} hideLegend options={views} bind:value={view} />
    <div class="row">
      <!-- Not disabled, which would drop the focus after the last undo. -->
      <button
        data-once
        aria-disabled={!latest}
        title={latest && t('knockout.undoHint', namesIn(latest.between))}
        onclick={undo}
      >
        <Undo />{t('knockout.undo')}
      </button>
      <button onclick={onnew}>{t('knockout.new')}</button>
      <IconButton icon={List} label={t('knockout.all')} onclick={() => (isListing = true)} />
    </div>
  </div>
  <p class="unseen" role="status">{news}</p>

  {#if view === 'whole'}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (A small window scrolls it.) -->
    <section class="card whole" tabindex="0" aria-label={t('knockout.whole')}>
      <Tree {knockout} {players} />
    </section>
  {:else if view === rounds.length && champion !== null}
    <Champion {knockout} {players} {champion} />
  {:else}
    {const round = $derived(Math.min(view, rounds.length - 1))}
    {#key round}
      <Round {knockout} {players} {round} {onwin} {onplay} onnext={() => (view = round + 1)} />
    {/key}
  {/if}
</div>

{#if isListing}<AllKnockouts shownId={knockoutId} onclose={() => (isListing = false)} />{/if}

<style>
  .knockout {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-m);
    height: 100%;
    min-height: 28rem;
  }

  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }

  .whole {
    padding: var(--space-xs) var(--space-m);
    overflow: auto;
  }
</style>
