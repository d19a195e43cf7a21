<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Result } from '@shared/result'
  import { t } from '@shared/messages'
  import { type Variant } from '@shared/games'
  import { bridge, orTell } from '../state/bridge'
  import { toasts } from '../state/toasts.svelte'
  import { viewOf } from './views'
  import Chart, { type ChartTable, type Plot } from '../ui/charts/Chart.svelte'
  import { pictureOf } from '../ui/charts/picture'

  interface Props {
    title: string
    /** The rules and the legend go under a saved picture, which must explain itself. */
    variant: Variant
    legend?: string
    table: () => ChartTable
    children: Snippet<[Plot]>
  }
  const { title, variant, legend = '', table, children }: Props = $props()
  let svg = $state<SVGSVGElement>()

  async function announce(saving: Promise<Result<string | null>>) {
    const fileName = await orTell(saving)
    if (fileName) toasts.say(t('common.savedAs', { fileName }))
  }

  function saveTable() {
    const { columns, rows } = table()
    return announce(bridge.saveTable({ fileName: title, rows: [columns, ...rows] }))
  }

  async function savePicture() {
    const caption = t('lab.pictureCaption', {
      game: t(`${variant.kind}.title`),
      rules: viewOf(variant.kind).describeRules(variant.rules),
      legend,
    })
    if (svg)
      await announce(
        bridge.saveImage({ fileName: title, png: await pictureOf(svg, title, caption) }),
      )
  }
</script>

<Chart {title} {table} {children} height="max(13rem, 42cqh)" bind:svg>
  {#snippet tools()}
    <button class="quiet" onclick={saveTable}>{t('lab.saveTable')}</button>
    <button class="quiet" onclick={savePicture}>{t('lab.savePicture')}</button>
  {/snippet}
</Chart>
