<script lang="ts">
  import TurnBack from '@lucide/svelte/icons/chevron-first'
  import TurnOn from '@lucide/svelte/icons/chevron-last'
  import Back from '@lucide/svelte/icons/chevron-left'
  import On from '@lucide/svelte/icons/chevron-right'
  import { t } from '@shared/messages'
  import type { Playback } from '../../../table/playback.svelte'
  import IconButton from '../../../ui/IconButton.svelte'
  import type { Autoplay } from './autoplay.svelte'
  import type { Steps } from './steps'
  import { placeInGame } from './story'

  const { playback, autoplay, steps }: { playback: Playback; autoplay: Autoplay; steps: Steps } =
    $props()
</script>

<!-- Like the timeline under it, it runs left to right in every language. -->
<div class="row" dir="ltr">
  <IconButton icon={TurnBack} label={t('review.previousTurn')} onclick={steps.turnBack} />
  <IconButton icon={Back} label={t('review.previousThrow')} onclick={steps.throwBack} />
  <button class="primary" onclick={() => autoplay.toggle()}>
    {autoplay.showing ? t('review.pause') : t('review.replay')}
  </button>
  <IconButton icon={On} label={t('review.nextThrow')} onclick={steps.throwOn} />
  <IconButton icon={TurnOn} label={t('review.nextTurn')} onclick={steps.turnOn} />
</div>
<span class="soft">{placeInGame(playback.frames, playback.at)}</span>

<style>
  div {
    gap: inherit;
  }

  button {
    flex: none;
    min-width: 5rem;
  }

  span {
    width: 7.5rem;
    text-align: center;
  }
</style>
