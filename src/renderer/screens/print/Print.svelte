<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer'
  import { t } from '@shared/messages'
  import type { Sheet, SheetRequest } from '@shared/model/print'
  import HouseRules from '../../games/HouseRules.svelte'
  import { chosen, VariantChoice } from '../../games/variants.svelte'
  import { bridge } from '../../state/bridge'
  import { takeOffer } from '../../state/printing.svelte'
  import { gameOnShow } from '../../table/gameOnShow'
  import Choice from '../../ui/Choice.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import GameChoice from '../../ui/GameChoice.svelte'
  import Preview from './Preview.svelte'
  import { GENERAL_SHEETS, hasOwnWorksheet } from './sheets'

  const { onclose }: { onclose: () => void } = $props()

  const offer = takeOffer()
  const sheets = [...new Set([offer?.sheet ?? [], GENERAL_SHEETS].flat())]
  const choice = new VariantChoice()
  const isKnown = Promise.resolve(offer ?? gameOnShow()).then((shown) => {
    const { kind, rules } = shown ?? chosen.variant
    choice.kind = kind
    choice.rules = $state.snapshot(rules)
  })

  let sheet = $state<Sheet>(offer?.sheet ?? GENERAL_SHEETS[0])
  let isBusy = $state(false)
  const isOwn = $derived(sheet === 'worksheet' ? hasOwnWorksheet(offer) : sheet === offer?.sheet)
  const request: SheetRequest = $derived(
    offer && isOwn ? $state.snapshot({ ...offer, sheet }) : { ...choice.variant, sheet },
  )
  /** How the last attempt went, until something else is chosen. */
  let news = $derived.by<{ text: string; isProblem?: boolean } | null>(() => {
    void request
    return null
  })

  async function attempt(action: 'print' | 'savePdf') {
    if (isBusy) return
    isBusy = true
    news = { text: t('print.working') }
    news = await (action === 'print' ? print() : save())
    isBusy = false
  }

  async function print() {
    const result = await bridge.print(request)
    if (!result.ok) return { text: result.message, isProblem: true }
    return { text: t(`print.outcome.${result.value}`) }
  }

  async function save() {
    const result = await bridge.savePdf(request)
    if (!result.ok) return { text: result.message, isProblem: true }
    return result.value === null ? null : { text: t('print.saved', { fileName: result.value }) }
  }
</script>

{#await isKnown then}
  <Dialog title={t('print.title')} wide {onclose}>
    <div class="parts">
      <div class="stack choices">
        <div class="sheets">
          <Choice
            legend={t('print.which')}
            options={sheets.map((sheet) => [sheet, t(`print.sheet.${sheet}`)] as const)}
            bind:value={sheet}
          />
        </div>
        {#if sheet === 'worksheet'}<span class="soft">{t('print.worksheet.hint')}</span>{/if}
        {#if !isOwn}
          <GameChoice bind:kind={choice.kind} />
          {#key choice.kind}<HouseRules kind={choice.kind} bind:rules={choice.rules} />{/key}
        {/if}
      </div>
      <Preview {request} />
    </div>
    {#snippet actions()}
      <p role="status" class={{ problem: news?.isProblem }}>{news?.text}</p>
      <button aria-disabled={isBusy} onclick={() => attempt('savePdf')}>
        {t('print.savePdf')}
      </button>
      <button class="primary" aria-disabled={isBusy} onclick={() => attempt('print')}>
        <Printer />{t('print.print')}
      </button>
    {/snippet}
  </Dialog>
{/await}

<style>
  /* The choices and the preview scroll by themselves, which keeps the buttons in sight. */
  .parts {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 29.5rem;
    gap: var(--space-m);
    height: min(30rem, 100vh - 12rem);
  }

  .choices {
    margin: calc(-1 * var(--space-2xs));
    padding: var(--space-2xs);
    overflow-y: auto;
  }

  .sheets :global(.options) {
    flex-direction: column;
    justify-self: stretch;
  }

  p {
    flex: 1 1 12rem;
    font-weight: 700;
  }

  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: progress;
  }

  @container app (width < 52rem) {
    .parts {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
