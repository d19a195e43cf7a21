<script lang="ts">
  import { graphemes } from '@shared/player'
  import type { Participant } from '../state/seating'

  /** A long name shrinks to its room, and then takes two lines, since pupils must find their own. */
  const { of: player }: { of: Participant } = $props()

  const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/gu
  const ems = $derived(
    0.56 * (graphemes(player.name).length + (player.name.match(WIDE)?.length ?? 0)),
  )
</script>

<span class="room"><bdi style:--ems={ems} title={player.name}>{player.name}</bdi></span>

<style>
  .room {
    container-type: inline-size;
    display: flex;
    flex: 1;
    justify-content: inherit;
  }

  bdi {
    max-height: 2.3em;
    overflow: hidden;
    font-size: clamp(0.6em, 100cqi / var(--ems), 1em);
    line-height: 1.15;
    overflow-wrap: anywhere;
    text-align: start;
  }
</style>
