<script lang="ts">
  import { t } from '@shared/messages'
  import type { Game } from '@shared/model/game'
  import { viewOf } from '../../../games/views'
  import { bridge, newsOfSaving } from '../../../state/bridge'
  import { link } from '../../../state/navigation.svelte'
  import { query } from '../../../state/query.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Printout from '../../../ui/Printout.svelte'

  const { game, onclose }: { game: Game; onclose: () => void } = $props()

  let by = $state('')
  let outcome = $state('')
  const transcript = query(() => bridge.transcript({ gameId: game.id, by }))

  async function copy() {
    const result = await bridge.copyText({ text: transcript.value ?? '' })
    outcome = result.ok ? t('common.copied') : result.message
  }

  async function save() {
    outcome = newsOfSaving(await bridge.saveTranscript({ gameId: game.id, by }))
  }
</script>

<Dialog title={t('review.consoleTranscript')} wide {onclose}>
  {#if viewOf(game.kind).hasBanner}
    <label class="row">
      {t('review.bannerName')}
      <input
        placeholder={t('review.usualBannerName')}
        maxlength="100"
        bind:value={by}
        oninput={() => (outcome = '')}
      />
    </label>
  {/if}
  <Printout label={t('review.transcript')} text={transcript.value ?? ''} />
  {#snippet actions()}
    <a class="soft" href={link('check')}>{t('checker.title')}</a>
    <p role="status">{outcome}</p>
    <button onclick={save}>{t('review.saveText')}</button>
    <button class="primary" onclick={copy}>{t('review.copy')}</button>
  {/snippet}
</Dialog>

<style>
  a {
    margin-inline-end: auto;
  }
</style>
