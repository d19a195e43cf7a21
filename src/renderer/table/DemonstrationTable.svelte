<script lang="ts">
  import Again from '@lucide/svelte/icons/rotate-cw'
  import { onDestroy, untrack, type Snippet } from 'svelte'
  import type { Variant } from '@shared/games'
  import { t } from '@shared/messages'
  import type { Frame } from '@shared/model/frames'
  import { dotList } from '../state/format'
  import { seated, type Participant } from '../state/seating'
  import Caption from '../ui/Caption.svelte'
  import ReadAloud from '../ui/ReadAloud.svelte'
  import { voice } from '../ui/voice.svelte'
  import { readAloud } from './readAloud.svelte'
  import { playbackOf } from './realPlayback'
  import Stage from './Stage.svelte'

  /** Plays frames by itself, with nobody at the table. */
  interface Props {
    variant: Variant
    frames: Frame[]
    players: Participant[]
    caption: string
    /** The way out, which is told whether the frames are over. */
    leave: Snippet<[boolean]>
    footer?: Snippet
  }
  const { caption, leave, footer, ...props }: Props = $props()
  const { variant, frames, players } = untrack(() => props)
  const cast = seated(
    players.map((player, seat) => ({ ...player, id: String(seat), addsUp: false })),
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

<Caption text={dotList(t(`${variant.kind}.title`), caption)} />
<div class="fills-window">
  <h1 class="unseen">{caption}</h1>
  <Stage {playback} {footer}>
    {#snippet aside()}<ReadAloud />{/snippet}
    {@render leave(isOver)}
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
