<script lang="ts">
  import { t } from '@shared/messages'
  import type { Result } from '@shared/model/result'
  import { bridge, orToast } from '../../../state/bridge'
  import { dotList } from '../../../state/format'
  import { toasts } from '../../../state/toasts.svelte'
  import { pngOf } from '../../../ui/charts/png'
  import Dialog from '../../../ui/Dialog.svelte'
  import { rulesOf, titleOf } from '../lessons'
  import { legendOf } from './captions'
  import { tableOf, type ChartData } from './chartData'

  const { svg, onclose, ...chartData }: ChartData & { svg: SVGSVGElement; onclose: () => void } =
    $props()
  const { experiment } = $derived(chartData)
  const [title, game, rules] = $derived([
    titleOf(experiment),
    t(`${experiment.kind}.title`),
    rulesOf(experiment),
  ])

  async function announce(saving: Promise<Result<string | null>>) {
    onclose()
    const fileName = await orToast(saving)
    if (fileName) toasts.say(t('common.savedAs', { fileName }))
  }

  function saveTable(format: 'xlsx' | 'csv') {
    const { columns, rows } = tableOf(chartData)
    const about = [
      [t('ui.game'), game],
      [t('lab.rules'), rules],
      [t('experiment.seedName'), experiment.seed],
    ]
    return announce(bridge.saveTable({ fileName: title, rows: [columns, ...rows], format, about }))
  }

  async function savePicture() {
    const legend = dotList(...Object.values(legendOf(chartData)).flatMap((words) => words || []))
    const [fileName, drawing] = [
      title,
      pngOf(svg, title, t('lab.pictureCaption', { game, rules, legend })),
    ]
    await announce(bridge.saveImage({ fileName, type: 'png', bytes: await drawing }))
  }
</script>

<Dialog title={t('lab.saveTitle')} {onclose}>
  <div class="row">
    <button class="primary" onclick={() => saveTable('xlsx')}>{t('lab.saveWorkbook')}</button>
    <button onclick={() => saveTable('csv')}>{t('lab.saveTable')}</button>
    <button onclick={savePicture}>{t('lab.savePicture')}</button>
  </div>
</Dialog>
