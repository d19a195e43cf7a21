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
    /** The rules and the key go under a saved picture, which must explain itself. */
    variant: Variant
    key?: string
    table: () => ChartTable
    children: Snippet<[Plot]>
  }
  const { title, variant, key = '', table, children }: Props = $props()
  let svg = $state<SVGSVGElement>()

  async function tell(saving: Promise<Result<string | null>>) {
    const name = await orTell(saving)
    if (name) toasts.say(`Saved as ${name}.`)
  }

  function saveTable() {
    const { columns, rows } = table()
    return tell(bridge.saveTable({ fileName: title, rows: [columns, ...rows] }))
  }

  async function savePicture() {
    const caption = `${t(`${variant.kind}.title`)}: ${viewOf(variant.kind).describeRules(variant.rules)}. ${key}`
    if (svg)
      await tell(bridge.saveImage({ fileName: title, png: await pictureOf(svg, title, caption) }))
  }
</script>

<Chart {title} {table} {children} height="max(13rem, 42cqh)" bind:svg>
  {#snippet tools()}
    <button class="quiet" onclick={saveTable}>Save CSV</button>
    <button class="quiet" onclick={savePicture}>Save image</button>
  {/snippet}
</Chart>
