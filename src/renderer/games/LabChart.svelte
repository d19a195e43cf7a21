<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import type { Snippet } from 'svelte'
  import type { Kind } from '@shared/games'
  import { t } from '@shared/messages'
  import type { Result } from '@shared/model/result'
  import { bridge, orToast } from '../state/bridge'
  import { toasts } from '../state/toasts.svelte'
  import Chart, { type ChartTable, type Plot } from '../ui/charts/Chart.svelte'
  import { pngOf } from '../ui/charts/png'
  import Dialog from '../ui/Dialog.svelte'
  import IconButton from '../ui/IconButton.svelte'

  interface Props {
    title: string
    kind: Kind
    /** The rules in words. A saved picture has them and the legend as its caption. */
    rules: string
    legend?: string
    /** More rows for a workbook's second sheet, after the game and its rules. */
    about?: ChartTable['rows']
    height?: string
    table: () => ChartTable
    tools?: Snippet
    key?: Snippet
    children: Snippet<[Plot]>
  }
  const {
    title,
    kind,
    rules,
    legend = '',
    about = [],
    height = '9rem',
    table,
    tools: ownTools,
    ...parts
  }: Props = $props()
  const game = $derived(t(`${kind}.title`))
  let isSaving = $state(false)
  let svg = $state<SVGSVGElement>()

  async function announce(saving: Promise<Result<string | null>>) {
    isSaving = false
    const fileName = await orToast(saving)
    if (fileName) toasts.say(t('common.savedAs', { fileName }))
  }

  function saveTable(format: 'xlsx' | 'csv') {
    const { columns, rows } = table()
    return announce(
      bridge.saveTable({
        fileName: title,
        rows: [columns, ...rows],
        format,
        about: [[t('ui.game'), game], [t('lab.rules'), rules], ...about],
      }),
    )
  }

  async function savePicture() {
    const caption = t('lab.pictureCaption', { game, rules, legend })
    if (svg)
      await announce(
        bridge.saveImage({ fileName: title, type: 'png', bytes: await pngOf(svg, title, caption) }),
      )
  }
</script>

<Chart {title} {table} {height} {...parts} bind:svg>
  {#snippet tools()}
    {@render ownTools?.()}
    <IconButton icon={Download} label={t('lab.save')} onclick={() => (isSaving = true)} />
  {/snippet}
</Chart>

{#if isSaving}
  <Dialog title={t('lab.saveTitle')} onclose={() => (isSaving = false)}>
    <div class="row">
      <button class="primary" onclick={() => saveTable('xlsx')}>{t('lab.saveWorkbook')}</button>
      <button onclick={() => saveTable('csv')}>{t('lab.saveTable')}</button>
      <button onclick={savePicture}>{t('lab.savePicture')}</button>
    </div>
  </Dialog>
{/if}
