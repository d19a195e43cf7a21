<script lang="ts">
  import Play from '@lucide/svelte/icons/play'
  import Again from '@lucide/svelte/icons/rotate-cw'
  import { onDestroy, untrack } from 'svelte'
  import type { Variant } from '@shared/games'
  import { t } from '@shared/messages'
  import type { Frame } from '@shared/model/frames'
  import { chosen } from '../games/variants.svelte'
  import { dotList } from '../state/format'
  import { link } from '../state/navigation.svelte'
  import { seated, type Participant } from '../state/seating'
  import Caption from '../ui/Caption.svelte'
  import { focused } from '../ui/focus'
  import ReadAloud from '../ui/ReadAloud.svelte'
  import { voice } from '../ui/voice.svelte'
  import { readAloud } from './readAloud.svelte'
  import { playbackOf } from './realPlayback'
  import Stage from './Stage.svelte'

  const props: { variant: Variant; frames: Frame[] } = $props()
  const { variant, frames } = untrack(() => props)

  const standIns = (['pig', 'duck'] as const).map((token): Participant => ({
    id: token,
    name: t(`animal.${token}`),
    token,
    computer: false,
    addsUp: false,
  }))
  const others = standIns.filter(({ token }) => chosen.looks.every((look) => look.token !== token))
  const cast = seated(
    [...chosen.looks, ...others]
      .slice(0, 2)
      .map((player, seat) => ({ ...player, id: String(seat), addsUp: false })),
  )

  const game = {
    ...variant,
    id: '',
    dice: 'app' as const,
    seats: cast.map(({ id }) => id),
    startedAt: '',
    inputs: [],
  }
  // At the instant pace there would be nothing to see.
  const playback = playbackOf({ game, frames }, { seated: () => cast, pace: () => 1.1 })
  playback.jump(0)
  const isOver = $derived(playback.at === playback.last)

  readAloud(playback)
  $effect(() => {
    if (isOver || playback.isMoving || voice.isSpeaking) return
    return playback.afterPause(
      playback.scene.tempo > 0 ? 1400 : 2800,
      () => void playback.advance(),
    )
  })
  onDestroy(() => playback.jump(0))
</script>

<Caption text={dotList(t(`${variant.kind}.title`), t('demo.caption'))} />
<div class="fills-window">
  <h1 class="unseen">{t('demo.caption')}</h1>
  <Stage {playback}>
    {#snippet aside()}<ReadAloud />{/snippet}
    <a class={['button big', { primary: isOver }]} href={link('play')} {@attach focused}>
      <Play />{t('demo.done')}
    </a>
    {#if isOver}<button class="big" onclick={() => playback.jump(0)}>
        <Again />{t('demo.again')}
      </button>{/if}
  </Stage>
</div>

<style>
  div {
    height: 100%;
    min-height: 22rem;
  }
</style>
