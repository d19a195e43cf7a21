<script lang="ts">
  import { tick, type Snippet } from 'svelte'
  import { t } from '@shared/messages'
  import type { ProgramCheck } from '@shared/model/checker'
  import type { Result } from '@shared/model/result'
  import Choice from '../../../ui/Choice.svelte'
  import { findingsIn } from '../columns'
  import Lines from '../Lines.svelte'
  import Listing from '../Listing.svelte'
  import Logic from '../Logic.svelte'
  import Panes from '../Panes.svelte'
  import { checkerState } from '../state.svelte'
  import Status from '../Status.svelte'
  import Verdict from '../Verdict.svelte'
  import FunctionDetail from './FunctionDetail.svelte'
  import Functions from './Functions.svelte'

  /** A program beside its report. */
  interface Props {
    /** Undefined while it is being checked. */
    result: Result<ProgramCheck> | undefined
    /** Stays on show meanwhile. */
    latest: ProgramCheck | undefined
    title: string
    children: Snippet
  }
  const { result, latest, title, children }: Props = $props()

  let panes = $state<Panes>()
  let source = $state<Lines>()
  let listing = $state<Listing>()
  const functions = $derived(latest?.functions ?? [])
  const game = $derived(latest?.game)
  const next = $derived(
    functions.find(({ result }) => result === 'wrong') ??
      functions.find(({ result }) => result === 'unwritten'),
  )
  const gameLine = $derived(
    [...(game?.findings.faults ?? []), ...(game?.findings.doubts ?? [])][0]?.line,
  )
  const isAboutGame = $derived(
    gameLine || latest?.logic.questions.some(({ code }) => code !== 'prompt'),
  )

  /** A function's name, the game or the code. Each new check starts at what matters most. */
  let shown: string = $derived(
    (latest && (next?.name ?? (isAboutGame ? 'game' : 'code'))) || 'code',
  )
  const chosen = $derived(functions.find(({ name }) => name === shown))
  const views = $derived([
    ['code', t('program.code')] as const,
    ...(game ? [['game', t('program.game')] as const] : []),
  ])

  async function showLine(line: number) {
    shown = 'code'
    await tick()
    await source?.show(line)
  }

  // The first mistake may be far down.
  $effect(() => {
    const line = shown === 'game' ? gameLine : latest?.logic.faults[0]?.line
    if (line) void (shown === 'game' ? listing : source)?.reveal(line)
  })
</script>

<Panes hasReport bind:this={panes}>
  {#snippet output()}
    <div class="row spread">
      <h2><bdi>{title}</bdi></h2>
      <div class="row">{@render children()}</div>
    </div>
    {#if latest && chosen}
      <FunctionDetail
        of={chosen}
        source={latest.source}
        oncode={() => showLine(chosen.lines?.first ?? 1)}
      />
    {:else if latest}
      {#if game}
        <div class="row spread">
          <Choice legend={t('program.show')} hideLegend options={views} bind:value={shown} />
          {#if game.inputs.length > 0}
            <button onclick={() => (checkerState.watching = game)}>{t('program.watch')}</button>
          {/if}
        </div>
      {/if}
      {#if shown === 'game' && game}
        <Listing {...game} bind:this={listing} />
      {:else}
        <Lines
          text={latest.source}
          findings={latest.logic}
          label={t('program.code')}
          bind:this={source}
        />
      {/if}
    {/if}
  {/snippet}

  {#snippet report()}
    <Status {result}>
      {#if result?.ok}<Verdict logic={result.value.logic} />{/if}
    </Status>
    {#if latest && (result?.ok ?? true)}
      {#if next}<p class="card first" aria-hidden="true">{findingsIn(latest.logic)[0]}</p>{/if}
      {#if functions.length > 0}<Functions {functions} next={next?.name} bind:shown />{/if}
      {#if next}
        <section class="card">
          <h2>{t('program.wholeGame')}</h2>
          <p>{t('program.wholeGameLater')}</p>
        </section>
      {:else}
        <Logic logic={latest.logic} isCode onshow={showLine} onchange={() => panes?.toReport()} />
      {/if}
    {/if}
  {/snippet}
</Panes>

<style>
  /* In a wide window, the function is shown beside the list. */
  @container app (width >= 60rem) {
    .first {
      display: none;
    }
  }
</style>
