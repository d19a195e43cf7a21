<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy'
  import Pdf from '@lucide/svelte/icons/file-text'
  import Film from '@lucide/svelte/icons/film'
  import Picture from '@lucide/svelte/icons/image-down'
  import type { SavedAs } from '@shared/bridge/method'
  import { t } from '@shared/messages'
  import type { Result } from '@shared/model/result'
  import type { GameSoFar } from '../../../games/view'
  import { bridge, newsOfSaving } from '../../../state/bridge'
  import { date } from '../../../state/format'
  import Dialog from '../../../ui/Dialog.svelte'
  import { drawCard, highlightsGif, loadFaces, SIDE, type Face } from './card'

  interface Props {
    ending: GameSoFar
    onmore: (dialog: 'transcript' | 'export') => void
    onclose: () => void
  }
  const { ending, onmore, onclose }: Props = $props()
  const { game, players } = $derived(ending)
  const fileName = $derived(`${t(`${game.kind}.title`)}, ${date(game.startedAt)}`)

  let canvas = $state<HTMLCanvasElement>()
  let faces = $state.raw<Face[]>()
  let outcome = $state('')
  let isBusy = false

  $effect(() => void loadFaces(players).then((loaded) => (faces = loaded)))
  $effect(() => {
    const pen = canvas?.getContext('2d')
    if (pen && faces) drawCard(pen, ending, faces)
  })

  async function save(saving: () => Promise<Result<SavedAs>>) {
    if (isBusy) return
    isBusy = true
    outcome = t('print.working')
    outcome = newsOfSaving(await saving().finally(() => (isBusy = false)))
  }

  async function savePicture() {
    const png = await new Promise<Blob | null>((resolve) => canvas?.toBlob(resolve))
    if (!png) throw new Error('The picture could not be drawn')
    return bridge.saveImage({
      fileName,
      type: 'png',
      bytes: new Uint8Array(await png.arrayBuffer()),
    })
  }

  const saveGif = async () =>
    bridge.saveImage({ fileName, type: 'gif', bytes: await highlightsGif(ending, faces ?? []) })

  const savePdf = () => bridge.savePdf({ ...game, sheet: 'review' })

  async function copy() {
    if (!canvas) return
    // Main copies whatever picture is at a point of the window, so that point must be in view.
    canvas.scrollIntoView({ block: 'center' })
    const { x, y, width, height } = canvas.getBoundingClientRect()
    const inWindow = (pixels: number) => Math.round(pixels * bridge.zoomFactor())
    const result = await bridge.copyPicture({
      x: inWindow(x + width / 2),
      y: inWindow(y + height / 2),
    })
    outcome = result.ok ? t('common.copied') : result.message
  }
</script>

<Dialog title={t('review.share')} wide {onclose}>
  <div class="columns">
    <div role="img" aria-label={t('review.card')}>
      <canvas bind:this={canvas} width={SIDE} height={SIDE}></canvas>
    </div>
    <fieldset class="stack" disabled={!faces}>
      <button class="primary" onclick={() => save(savePicture)}>
        <Picture />{t('review.savePicture')}
      </button>
      <button onclick={copy}><Copy />{t('review.copyPicture')}</button>
      <button onclick={() => save(saveGif)}><Film />{t('review.saveGif')}</button>
      <button onclick={() => save(savePdf)}><Pdf />{t('print.savePdf')}</button>
      <details>
        <summary>{t('review.otherFormats')}</summary>
        <div class="row">
          <button onclick={() => onmore('transcript')}>{t('review.transcript')}</button>
          <button onclick={() => onmore('export')}>{t('review.dataFiles')}</button>
        </div>
      </details>
      <p role="status">{outcome}</p>
    </fieldset>
  </div>
</Dialog>

<style>
  canvas {
    display: block;
    max-width: 100%;
    max-height: calc(100vh - 9rem);
    margin-inline: auto;
    border-radius: var(--radius-l);
  }

  .row {
    margin-block-start: var(--space-s);
  }
</style>
